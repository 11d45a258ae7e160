"""A character that travels by link or QR code."""
