"""The text of what comes before a match: the terms of challenges and lobbies."""
