"""Queries about a person: their settings, their letters, and exporting or erasing their data."""
