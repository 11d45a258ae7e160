"""Past scenes and their whole logs."""
