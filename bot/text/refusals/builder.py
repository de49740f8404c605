"""Refusals of the sheet builder."""

MESSAGES: dict[str, str] = {}
