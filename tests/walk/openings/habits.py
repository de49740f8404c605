"""Openings that lead into reactions, `/edit` and `/say npc`."""

OPENINGS = ()
