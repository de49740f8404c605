"""What moderators, ladders and tournaments show."""
