"""Prepares the text of posts in character for Discord's messages."""
