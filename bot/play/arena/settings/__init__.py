"""A server's settings and house rules."""
