"""Queries about matches and their logs."""
