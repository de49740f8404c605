"""A campaign's bestiary, and how its monsters get into fights."""
