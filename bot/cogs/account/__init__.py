"""The cogs for a person's own data, and for the bot joining and leaving servers."""
