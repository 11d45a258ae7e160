"""Finds the built site."""

import sys
from pathlib import Path


def site_folder() -> Path:
    """The site inside the installed package or, in a checkout, the one in dist/."""
    package = Path(__file__).resolve().parent
    for folder in (package / "site", package.parents[1] / "dist"):
        if (folder / "index.html").is_file():
            return folder
    sys.exit("brink: the site is not built yet; run `python3 build.py` first.")
