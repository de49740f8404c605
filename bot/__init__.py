"""Riposte's Discord bot: everything around the games in `rules`."""
