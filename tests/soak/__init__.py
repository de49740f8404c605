"""Plays matches through crashes and faults, then compares the channels with the database."""
