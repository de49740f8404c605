"""Openings that lead into the set-up panel."""

OPENINGS = ()
