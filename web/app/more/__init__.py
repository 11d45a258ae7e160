"""The menu of everything that is not play."""
