"""Messages, panels and pictures for moderation, server settings, ladders and tournaments."""
