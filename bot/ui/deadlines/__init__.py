"""Messages about deadlines, reminders and absence."""
