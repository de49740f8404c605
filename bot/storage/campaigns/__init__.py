"""Tables and queries about campaigns."""
