"""Puts the built site inside the `brink` package when pip builds the wheel."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path[:0] = [self.root, str(Path(self.root, "web"))]
        from tooling import assembly, prerequisites, project

        # An editable install runs from the checkout, where the command looks in dist/.
        site = project.DIST if version == "editable" else project.CACHE / "wheel-site"
        try:
            prerequisites.require_node()
            prerequisites.install_npm_packages()
            assembly.build(site)
        except project.BuildError as error:
            sys.exit(str(error))
        if version != "editable":
            build_data["force_include"][str(site)] = "brink/site"
