"""Gathers what `/start` shows one person."""
