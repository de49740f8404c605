"""Draws the sheet builder."""
