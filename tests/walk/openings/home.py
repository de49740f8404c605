"""Openings that lead into `/start` and `/help`."""

OPENINGS = ()
