"""The commands that roll dice outside any match."""
