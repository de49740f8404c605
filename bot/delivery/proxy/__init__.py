"""Posts, edits and replaces messages under a character's name, through webhooks."""
