"""Parts that every screen is made of. Each returns a tree for the bridge to draw."""
