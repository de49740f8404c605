"""A game master's notes, random tables, whispers and secret rolls."""
