"""The `brink` command: serves and exports the built site, and prints odds."""

__version__ = "0.1.0"
