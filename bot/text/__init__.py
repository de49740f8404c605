"""Wording. Everything here is plain text unless it says otherwise."""
