"""Getting messages into channels."""
