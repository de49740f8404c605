"""Results, XP, ratings and rewards."""
