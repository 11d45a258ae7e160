"""The Python that runs in the page."""
