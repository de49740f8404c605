"""The text about characters: their details, their careers and the notes on an import."""
