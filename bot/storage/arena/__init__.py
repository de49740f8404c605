"""Queries about a server's settings, rulings, results and tournaments."""
