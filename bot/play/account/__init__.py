"""Use cases for a person's stored data, and for the bot's joining and leaving servers."""
