"""The Conflict Track screens."""
