"""Posts in character that people type as ordinary messages."""
