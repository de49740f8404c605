"""Loads a story, sends it to a reader, and checks it against its channel."""
