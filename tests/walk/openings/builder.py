"""Openings that lead into the sheet builder."""

OPENINGS = ()
