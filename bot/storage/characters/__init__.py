"""Queries about characters, their sheets, tags and portraits."""
