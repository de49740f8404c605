"""The `/sheet` commands, which manage characters and their sheets."""
