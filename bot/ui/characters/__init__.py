"""The cards, lists and forms for characters and their sheets."""
