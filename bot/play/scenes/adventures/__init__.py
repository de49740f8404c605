"""A scene's party: its fights, wounds, rests, checks and XP."""
