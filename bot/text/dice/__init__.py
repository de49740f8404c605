"""The text of rolls and checks that are made outside any match."""
