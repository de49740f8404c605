"""Tournaments, from signing up to the champion."""
