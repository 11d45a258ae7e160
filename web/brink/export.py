"""`brink export`: copies the site to a folder."""

import argparse
import shutil
import sys
from pathlib import Path

from brink.built import site_folder

SIGN_OF_BRINK = b'<meta name="application-name" content="Brink">'


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="brink export",
        description="Copy the site to a folder, for any static host. An earlier export there is "
        "brought up to date; no other file is replaced or deleted.",
    )
    parser.add_argument("folder", metavar="DIR", type=Path, help="created if it is missing")
    folder: Path = parser.parse_args(argv).folder.expanduser()
    try:
        export(site_folder(), folder)
    except OSError as error:
        print(f"brink export: {error}", file=sys.stderr)
        return 1
    print(f"The site is in {folder}. Host that folder, or open {folder / 'brink.html'} from disk.")
    return 0


def export(site: Path, folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise NotADirectoryError(f"{folder} is a file, not a folder.")
    paths = [file.relative_to(site) for file in sorted(site.rglob("*")) if file.is_file()]
    index = folder / "index.html"
    if not (index.is_file() and SIGN_OF_BRINK in index.read_bytes()):
        for path in paths:
            if (folder / path).exists() and (folder / path).read_bytes() != (
                site / path
            ).read_bytes():
                raise FileExistsError(f"{folder / path} is not Brink's; choose another folder.")
    # The assets go first, so that a folder being served never names a file that it lacks.
    for path in sorted(paths, key=lambda path: path.parts[0] != "assets"):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / path, folder / path)
