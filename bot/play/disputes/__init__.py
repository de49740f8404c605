"""Calls for a moderator, from a match or a scene."""
