"""The panels and forms of a campaign's items and money."""
