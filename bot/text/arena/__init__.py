"""The text of moderators' rulings and of changes to a server's settings."""
