"""Draws messages and forms. Nothing here sends, and no control here has a callback."""
