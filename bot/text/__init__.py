"""The text that people read, and its translation. It is plain text unless it says otherwise."""
