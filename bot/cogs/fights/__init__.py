"""The commands and controls that start and play a match."""
