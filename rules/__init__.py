"""The games' rules, as pure functions over immutable values.

Nothing in this package does I/O, reads a clock or uses global randomness.
"""
