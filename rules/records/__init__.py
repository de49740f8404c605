"""A match's log of steps, the record that is exported from it, and checking that record."""
