"""How the dice have fallen."""
