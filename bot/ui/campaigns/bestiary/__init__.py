"""The panels and forms of a campaign's bestiary."""
