"""The controls that are used before a match begins, on challenges and in lobbies."""
