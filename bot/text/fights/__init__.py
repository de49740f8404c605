"""The text of a match: its events, its odds, worked examples and practice foes' remarks."""
