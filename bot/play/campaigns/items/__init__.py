"""A campaign's items and money: inventories, purses, loot, and what is carried into fights."""
