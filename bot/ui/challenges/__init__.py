"""The cards and panels that come before a match begins: challenges, lobbies and their terms."""
