"""Several campaigns: choosing among them, backing them up, and restoring them."""
