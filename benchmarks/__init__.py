"""Measurements of speed and memory. They are run by hand, and are never part of the tests."""
