"""The drawing tools, built on Pillow, that charts and tournament pictures share."""
