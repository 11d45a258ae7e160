"""The table display: what the players may see, for a TV or a projector."""
