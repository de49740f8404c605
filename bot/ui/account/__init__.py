"""Messages about a person's own data: its export, its deletion, and letters to them."""
