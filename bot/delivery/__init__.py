"""Talks to Discord: answers interactions, sends owed posts, and manages threads and roles."""
