"""Sends owed posts: their queues, each attempt, and a handler for every kind."""
