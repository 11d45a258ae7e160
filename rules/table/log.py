"""The log: entries that are only ever appended, each filed under a scene."""

from rules.errors import Illegal, NotLoaded
from rules.hints import Json

RECENT = 48
_SCENES_HELD = 6
UNDO = "table.undo"
REDO = "table.redo"
WAIT = "table.wait"


class Log:
    """A `partial` log holds the recent entries of a few scenes, so that memory stays flat."""

    def __init__(self, *, partial: bool = False) -> None:
        self._partial = partial
        self._entries: dict[int, Json] = {}
        self._scenes: dict[str, list[Json]] = {}
        self._depths: dict[str, int] = {}

    def entry(self, n: int) -> Json:
        if n not in self._entries:
            raise NotLoaded("entry", n) if self._partial else Illegal(f"The log has no entry {n}.")
        return self._entries[n]

    def held(self) -> list[Json]:
        """Every entry in memory, oldest first."""
        return [self._entries[n] for n in sorted(self._entries)]

    def recent(self, scene: str, count: int = RECENT) -> list[Json]:
        """The last `count` entries of a scene, oldest first."""
        entries = self._scenes.get(scene)
        held = self.depth(scene)
        if self._partial and (entries is None or count > held <= len(entries)):
            self._depths[scene] = max(count, held)
            self._scenes.pop(scene, None)
            raise NotLoaded("log", scene)
        return (entries or [])[-count:]

    def scene(self, scene: str) -> list[Json]:
        """Every entry of a scene that is in memory."""
        return self._scenes.get(scene, [])

    def depth(self, scene: str) -> int:
        """How many of a scene's last entries to load."""
        return self._depths.get(scene, RECENT)

    def append(self, entry: Json, *, opens_scene: bool = False) -> None:
        scene = entry["scene"]
        self.load_entry(entry)
        if scene and not self._partial:
            self._scenes.setdefault(scene, []).append(entry)
        elif scene in self._scenes or (scene and opens_scene):
            self.load_scene(scene, self._scenes.get(scene, [])[1 - self.depth(scene) :] + [entry])

    def load_entry(self, entry: Json) -> None:
        if self._partial and len(self._entries) > 4 * RECENT:
            self._entries = {n: self._entries[n] for n in sorted(self._entries)[-RECENT:]}
        self._entries[entry["n"]] = entry

    def load_scene(self, scene: str, entries: list[Json]) -> None:
        if self._partial and scene not in self._scenes and len(self._scenes) >= _SCENES_HELD:
            self._scenes = {}
        self._scenes[scene] = entries


def with_undone(entries: list[Json]) -> list[tuple[Json, bool]]:
    """A run of entries up to the newest, as actions (newest first) and whether each is undone."""
    undone: dict[int, bool] = {}
    actions = []
    for entry in reversed(entries):
        if entry["kind"] in (UNDO, REDO):
            undone.setdefault(entry["facts"]["entry"], entry["kind"] == UNDO)
        elif entry["kind"] != WAIT:
            actions.append((entry, undone.get(entry["n"], False)))
    return actions
