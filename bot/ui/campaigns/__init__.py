"""The card, panels and forms of campaigns."""
