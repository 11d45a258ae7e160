"""The rules of both games, in short."""
