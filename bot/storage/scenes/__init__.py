"""Queries about scenes and what happens in them."""
