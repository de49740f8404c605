"""Makes and advances sheets by menus."""
