"""Use cases for a match under way: moves, undo, proposals, the autopilot and odds."""
