"""Profiles, applications, and the way back to review after a material change."""
