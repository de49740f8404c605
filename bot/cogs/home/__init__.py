"""`/start`, the private home from which everything else can be reached."""
