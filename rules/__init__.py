"""The games. Pure functions over immutable values: no I/O, no clock, no global randomness."""
