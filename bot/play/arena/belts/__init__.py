"""Belts, which are won and lost in title matches."""
