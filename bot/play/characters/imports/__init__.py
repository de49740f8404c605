"""Imports characters from a file, and downloads their pictures."""
