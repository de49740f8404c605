"""The commands for moderation, server settings, ladders and tournaments."""
