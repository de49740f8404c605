"""Draws calls for a moderator, and suspensions from rated play."""
