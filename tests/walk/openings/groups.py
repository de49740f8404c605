"""Openings that lead into groups and saved rolls."""

OPENINGS = ()
