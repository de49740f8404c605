"""The cogs for absence, reminders, and turn prompts that have been deleted."""
