"""Campaigns in the browser's storage. `docs/saves.md` describes the rows."""

from app.host import Host, HostError, Reply
from rules.dice import FairDice
from rules.errors import BrinkError, Malformed, NotLoaded
from rules.hints import Any, Callable, Json, Sequence
from rules.table import Table
from rules.table.draft import CAMPAIGN
from rules.table.format import HEAD, checked_entry, checked_record, is_newer
from rules.table.track.kinds import GAME

CURRENT = "current"
FIRST_ENTRIES = 2  # how many a campaign begins with
NEWER = "It was saved by a newer release of Brink."
# Read with the head, so that the first tap is stored without a trip to storage before it.
_AT_HAND = [CAMPAIGN, GAME]


class Unreadable(Exception):
    """A stored campaign is damaged, or newer than this release. It is left exactly as it is."""

    def __init__(self, campaign: str, reason: str) -> None:
        super().__init__(reason)
        self.campaign = campaign
        self.reason = reason


def head_key(campaign: str) -> str:
    return "head/" + campaign


def record_key(campaign: str, key: str) -> str:
    return f"record/{campaign}/{key}"


def entry_key(campaign: str, n: int) -> str:
    return f"entry/{campaign}/{n:09d}"


def entry_row(campaign: str, entry: Json) -> Json:
    row = {"key": entry_key(campaign, entry["n"]), "value": entry}
    if entry["scene"]:
        row["scene"] = f"{campaign}/{entry['scene']}/{entry['n']:09d}"
    return row


def checked_head(campaign: str, head: Any) -> Json:
    if is_newer(head):
        raise Unreadable(campaign, NEWER)
    checked: Json = HEAD(head)
    return checked


class Save:
    """One campaign: a partial table, and the rows that it is filled from."""

    def __init__(self, host: Host, campaign: str, head: Json | None = None) -> None:
        self.campaign = campaign
        self.table = Table(FairDice(host.random_byte), head)
        self._host = host

    def store(
        self, entries: list[Json], *, make_current: bool = False, also: Sequence[Json] = ()
    ) -> Reply:
        """Writes entries, what they changed, and the rows in `also`, in one transaction.

        An entry is added, never put, so a tab that has fallen behind cannot overwrite another.
        """
        rows: list[Json] = [{"key": head_key(self.campaign), "value": self.table.head}]
        for key in {change["key"] for entry in entries for change in entry["changes"]}:
            record = self.table.records.find(key)
            rows.append({"key": record_key(self.campaign, key), "value": record})
        if make_current:
            rows.append({"key": CURRENT, "value": self.campaign})
        added = [entry_row(self.campaign, entry) for entry in entries]
        return self._host.call("store.write", {"add": added, "put": rows + list(also)})

    async def fetch(self, need: NotLoaded) -> None:
        campaign, table, name = self.campaign, self.table, need.name
        if need.what == "records":
            keys = [record_key(campaign, key) for key in name]
            take = lambda found: self.take_records(name, found)  # noqa: E731
            await self._read("store.get", keys, take)
        elif need.what == "kind":
            prefix = record_key(campaign, name + ":")
            await self._read(
                "store.list", {"prefix": prefix}, lambda rows: self._take_kind(name, rows)
            )
        elif need.what == "entry":
            keys = [entry_key(campaign, name)]
            await self._read("store.get", keys, lambda f: table.log.load_entry(checked_entry(f[0])))
        else:
            query = {"prefix": f"{campaign}/{name}/", "count": table.log.depth(name)}
            await self._read("store.recent", query, lambda found: self._take_scene(name, found))

    async def _read(self, name: str, argument: Any, take: Callable[[Any], None]) -> None:
        n = self.table.head["n"]
        found = await read(self._host, self.campaign, name, argument)
        try:
            # If play has moved on meanwhile, what came back may be stale: it is asked for again.
            if n == self.table.head["n"]:
                take(found)
        except Malformed as error:
            raise damaged(self.campaign, error)

    def take_records(self, keys: list[str], found: list[Any]) -> None:
        for key, record in zip(keys, found):
            self.table.records.put(key, None if record is None else checked_record(key, record))

    def _take_kind(self, kind: str, rows: list[Any]) -> None:
        start = len(record_key(self.campaign, ""))
        stored = {key[start:]: checked_record(key[start:], record) for key, record in rows}
        self.table.records.load_kind(kind, stored)

    def _take_scene(self, scene: str, found: list[Any]) -> None:
        # Another tab may have written since this one read the head.
        entries = [checked_entry(entry) for entry in found]
        self.table.log.load_scene(scene, [e for e in entries if e["n"] <= self.table.head["n"]])


def damaged(campaign: str, error: BrinkError) -> Unreadable:
    return Unreadable(campaign, f"Part of it is damaged: {error}.")


async def read(host: Host, campaign: str, name: str, argument: Any) -> Any:
    try:
        return await host.call(name, argument)
    except HostError as error:
        raise damaged(campaign, error) if error.name == "SyntaxError" else error


async def open_save(host: Host, campaign: str) -> Save | None:
    keys = [head_key(campaign)] + [record_key(campaign, key) for key in _AT_HAND]
    found = await read(host, campaign, "store.get", keys)
    head = found[0]
    if head is None and not (await read(host, campaign, "store.get", [entry_key(campaign, 1)]))[0]:
        return None
    try:
        save = Save(host, campaign, checked_head(campaign, head))
        save.take_records(_AT_HAND, found[1:])
        return save
    except Malformed as error:
        raise damaged(campaign, error)


def begin(host: Host, name: str, system: str) -> tuple[Save, list[Json]]:
    """A new campaign and its first entries, still to be stored."""
    save = Save(host, host.new_id())
    commands = [("table.begin", {"name": name, "system": system}), ("track.begin", {})]
    return save, [save.table.apply(command(host, do, arguments)) for do, arguments in commands]


def command(host: Host, name: str, arguments: Json) -> Json:
    return {"do": name, "with": arguments, "id": host.new_id(), "at": host.now()}
