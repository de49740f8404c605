"""The text that is particular to 3D&T."""
