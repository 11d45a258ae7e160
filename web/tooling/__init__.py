"""What builds and checks Brink. None of it is installed or shipped."""
