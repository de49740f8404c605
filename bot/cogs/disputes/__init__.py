"""The controls of calls for a moderator, and of suspensions from rated play."""
