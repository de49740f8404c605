"""Chooses the moves of a 3D&T fighter whom nobody plays."""
