"""What the story of a match or a scene is made of."""
