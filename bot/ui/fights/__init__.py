"""The posts, controls and charts of a match that is under way."""
