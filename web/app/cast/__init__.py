"""The Cast tab, which each game fills."""
