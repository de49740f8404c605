"""3D&T's fights: attacks, defences, abilities and their effects."""
