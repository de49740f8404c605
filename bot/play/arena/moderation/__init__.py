"""What moderators and game masters can rule on, and the record of their rulings."""
