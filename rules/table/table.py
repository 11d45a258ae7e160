"""The one authority over a campaign: it takes commands and appends entries."""

from rules.dice import Dice, Die
from rules.errors import BrinkError, Illegal, NotLoaded, Stale
from rules.hints import Json, Sequence
from rules.shapes import changed, picked
from rules.table import games
from rules.table.asking import Cup, Waiting
from rules.table.draft import Draft
from rules.table.format import ANSWER, COMMAND, advanced, checked_record, empty_head
from rules.table.games import GM
from rules.table.log import REDO, UNDO, WAIT, Log
from rules.table.records import Records, reversed_changes

_TAKE_BACK = "table.take_back"
_GM_ONLY = (UNDO, REDO, _TAKE_BACK)


class Table:
    """Given a stored `head`, the table is partial: it raises `NotLoaded` for what it lacks.

    `remote` lists the seats whose players roll on their own phones.
    """

    def __init__(self, dice: Dice, head: Json | None = None) -> None:
        self.records = Records(partial=head is not None)
        self.log = Log(partial=head is not None)
        self.head = head or empty_head()
        self.remote: Sequence[str] = ()
        # While `seats.views` runs: the lines of each scene, which are the same for every player.
        self.players_lines: dict[str, list[Json]] | None = None
        self._dice = dice
        self._fallen: dict[str, Json] = {}

    def apply(self, command: Json) -> Json:
        """Runs {"do", "with", "id", "seat", "expect", "at"}, and returns the entry appended.

        If it raises, nothing has changed.
        """
        command = COMMAND(command)
        if command["expect"] not in (None, self.head["n"]):
            raise Stale("The game has moved on since then.")
        name = command["do"]
        if name == "table.answer":
            return self._answer(command)
        if name == "table.cancel":
            return self._cancel(command)
        if command["seat"] != GM and (name in _GM_ONLY or not games.command(name).for_players):
            raise Illegal("Only the GM can do that.")
        if name == UNDO:
            return self._cancel(command) if self.head["waiting"] else self._undo(command)
        if name == _TAKE_BACK:
            return self._take_back(command)
        if name == REDO:
            return self._redo(command)
        return self._run(command, command, {})

    def fold(self, entry: Json) -> None:
        """Takes in an entry. No rule runs, so a later change of rule never changes who won."""
        head = advanced(self.head, entry, self.log)
        self.records.apply(entry["changes"])
        if entry["kind"] in (UNDO, REDO):
            # An earlier release's entry lacks any field that has been added since.
            for key in [change["key"] for change in entry["changes"] if change["after"]]:
                self.records.put(key, checked_record(key, self.records.get(key)))
        is_new = any(c["key"] == entry["scene"] and not c["before"] for c in entry["changes"])
        self.log.append(entry, opens_scene=is_new and entry["kind"] not in (UNDO, REDO))
        self.head = head

    def _run(self, cause: Json, command: Json, faces: Json) -> Json:
        """`cause` is the command itself, or the answer that lets it go on."""
        cup = Cup(self._dice, self._fallen.pop(cause["id"], faces), self._remote_for(command))
        try:
            return self._run_with(cup, cause, command)
        except NotLoaded:
            # Rolling afresh on the next try would bias the dice against whatever needs a fetch.
            self._fallen[cause["id"]] = cup.faces
            raise

    def _run_with(self, cup: Cup, cause: Json, command: Json) -> Json:
        spec = games.command(command["do"])
        draft = Draft(self.records, command, cup)
        others = [w for w in self.head["waiting"] if w["command"]["seat"] != command["seat"]]
        try:
            facts = spec.run(draft, spec.arguments(command["with"]))
        except Waiting as stop:
            waiting = {"command": command, "faces": draft.cup.faces, "asks": stop.asks}
            return self._append(cause, WAIT, waiting=others + [waiting])
        entry = self._append(
            changed(cause, seat=command["seat"]),
            command["do"],
            scene=draft.scene,
            facts=spec.facts(facts),
            changes=draft.changes(),
            dice=draft.cup.fallen,
            waiting=others if draft.cup.fallen else self.head["waiting"],
        )
        if entry["waiting"] and entry["changes"]:
            asked = [self._asked_again(waiting) for waiting in entry["waiting"]]
            entry["waiting"] = self.head["waiting"] = [w for w in asked if w["asks"]]
        return entry

    def _remote_for(self, command: Json) -> list[str]:
        """A player who gave the command has already said "roll". One who has been asked for a
        die keeps it, even if their phone has dropped out since.
        """
        asked = [
            ask["seat"]
            for waiting in self.head["waiting"]
            for ask in waiting["asks"]
            if waiting["command"]["id"] == command["id"] and ask["seat"] and not ask["physical"]
        ]
        return [seat for seat in list(self.remote) + asked if seat != command["seat"]]

    def _asked_again(self, waiting: Json) -> Json:
        """A waiting roll as it stands after a change: it may need other dice, or be off."""
        command = waiting["command"]
        spec = games.command(command["do"])
        cup = Cup(None, waiting["faces"], self._remote_for(command))
        try:
            spec.run(Draft(self.records, command, cup), spec.arguments(command["with"]))
        except Waiting as stop:
            return changed(waiting, asks=stop.asks)
        except NotLoaded:
            return waiting
        except BrinkError:
            pass
        return changed(waiting, asks=[])

    def _answer(self, command: Json) -> Json:
        answer = ANSWER(command["with"])
        for waiting in self.head["waiting"]:
            for ask in waiting["asks"]:
                if ask_id(waiting, ask) == answer["ask"] and command["seat"] in (GM, ask["seat"]):
                    is_physical = answer["face"] is not None
                    face = Die(ask["sides"]).read(answer["face"]) if is_physical else 0
                    faces = dict(waiting["faces"])
                    faces[ask["key"]] = {"face": face, "physical": is_physical, "turn": len(faces)}
                    return self._run(command, waiting["command"], faces)
        raise Stale("That die is no longer wanted.")

    def _take_back(self, command: Json) -> Json:
        """Asks again for the last physical die of a roll that is still waiting."""
        for waiting in reversed(self.head["waiting"]):
            for key in keyed_in(waiting)[-1:]:
                faces = dict(waiting["faces"])
                del faces[key]
                return self._run(command, waiting["command"], faces)
        raise Illegal("There is no face to take back.")

    def _cancel(self, command: Json) -> Json:
        seat, waiting = command["seat"], self.head["waiting"]
        left = [w for w in waiting if not can_cancel(w, seat)]
        if len(left) == len(waiting):
            raise Illegal("There is no roll to call off.")
        return self._append(command, WAIT, waiting=left)

    def _undo(self, command: Json) -> Json:
        if not self.head["undo"]:
            raise Illegal("There is nothing to undo.")
        action = self.log.entry(self.head["undo"])
        return self._revisit(command, action, reversed_changes(action["changes"]))

    def _redo(self, command: Json) -> Json:
        if not self.head["redo"]:
            raise Illegal("There is nothing to redo.")
        action = self.log.entry(self.log.entry(self.head["redo"])["facts"]["entry"])
        return self._revisit(command, action, action["changes"])

    def _revisit(self, command: Json, action: Json, changes: list[Json]) -> Json:
        facts = {"entry": action["n"]}
        return self._append(
            command, command["do"], scene=action["scene"], facts=facts, changes=changes
        )

    def _append(self, command: Json, kind: str, **fields: object) -> Json:
        entry = picked(command, "id", "seat", "at")
        entry.update(n=self.head["n"] + 1, kind=kind, scene="", facts={}, changes=[], dice=[])
        entry.update(waiting=[], below=self.head["redo" if kind == UNDO else "undo"])
        entry.update(fields)
        self.fold(entry)
        return entry


def ask_id(waiting: Json, ask: Json) -> str:
    """Names one die of one command, so that a late answer cannot land on the next roll."""
    return f"{waiting['command']['id']}/{ask['key']}"


def can_cancel(waiting: Json, seat: str) -> bool:
    """A player cannot take back a roll once one of its dice has fallen."""
    return seat == GM or (waiting["command"]["seat"] == seat and not waiting["faces"])


def keyed_in(waiting: Json) -> list[str]:
    """The physical dice of a waiting roll, in the order that their faces were given."""
    faces = waiting["faces"]
    return sorted([key for key in faces if faces[key]["physical"]], key=lambda k: faces[k]["turn"])
