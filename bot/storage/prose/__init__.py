"""Queries about posts in character and the stories that they make."""
