"""The commands, message menus and listeners for writing in character."""
