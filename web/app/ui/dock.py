"""The bar under the thumb: the main action, undo and redo, and the keypad for physical dice."""

from app.page import Page
from app.ui.actions import prefer, run, to
from app.ui.controls import button, icon, tool
from app.ui.tree import Node, h, keep
from rules.hints import Json
from rules.table import GM, seats
from rules.table.table import keyed_in

_UNDO = {"do": "revisit", "command": "table.undo"}
_REDO = {"do": "revisit", "command": "table.redo"}


def roll_button(act: Json | None, label: str = "Roll") -> Node:
    return button([icon("dices"), label], act, "primary main")


def _faces_so_far(page: Page) -> list[str]:
    waiting = page.table.head["waiting"]
    return [str(each["faces"][key]["face"]) for each in waiting for key in keyed_in(each)]


def _revisit(page: Page) -> tuple[Node, Node]:
    head = page.table.head
    undo = ("undo", "Undo", _UNDO if head["undo"] else None)
    redo = ("redo", "Redo", _REDO if head["redo"] else None)
    if head["waiting"]:
        undo = ("x", "Cancel", _UNDO)
    if _faces_so_far(page):
        redo = ("back", "Back", run("table.take_back"))
    return keep("undo", undo, tool, *undo), keep("redo", redo, tool, *redo)


def keypad(sides: int, label: str, act: Json, left: Node, right: Node, so_far: str = "") -> Node:
    """One tap for a face. `left` and `right` are the controls beside the keys."""

    def keys() -> Node:
        faces = [button(str(face), to(act, face), "key") for face in range(1, sides + 1)]
        return h("div.keys", faces, role="group", aria_label=f"d{sides} for {label}")

    return h(
        "div.dock.keypad",
        h(
            "p.asking",
            so_far and h("span.chip", so_far),
            f" Tap the d{sides} for ",
            h("strong", label),
            aria_live="polite",
        ),
        h("div.beside", left),
        keep("keypad", (sides, label, act), keys),
        h("div.beside", right),
    )


def _answer(asks: list[Json]) -> Json:
    return {"do": "answer", "asks": [ask["id"] for ask in asks]}


def _waiting_for(asks: list[Json]) -> Node:
    return h(
        "p.asking",
        "Waiting for ",
        h("strong", ", ".join([a["label"] for a in asks])),
        aria_live="polite",
    )


def _to_key_in(asks: list[Json]) -> Json | None:
    """The GM's own physical dice come before those that a player's phone is asking for."""
    own = [ask for ask in asks if not ask["remote"]]
    physical = [ask for ask in own or asks if ask["physical"]]
    return physical[0] if physical else None


def dock(page: Page, main: Node, first_die: tuple[int, str, Json] | None = None) -> Node:
    """The GM's dock. While a die is being waited for, the keypad takes the place of `main`.

    With `first_die` (sides, label, action), the keypad stays open between rolls, and a face sends
    that action.
    """
    undo, redo = _revisit(page)
    asks = seats.asks(page.table, GM)
    wanted = _to_key_in(asks)
    if wanted:
        # The action stays the same from die to die, so a tap that outruns the paint still counts.
        is_alike = first_die and first_die[0] == wanted["sides"]
        act = first_die[2] if first_die and is_alike else _answer([wanted])
        first_die = (wanted["sides"], wanted["label"], act)
    elif asks:
        roll = button([icon("dices"), "Roll for them"], _answer(asks), "main")
        return h("div.dock", _waiting_for(asks), undo, roll, redo)
    if first_die:
        sides, label, act = first_die
        is_remote = wanted and wanted["remote"]
        so_far = "On their phone" if is_remote else ", ".join(_faces_so_far(page)[-4:])
        return keypad(sides, label, act, [undo, redo], tool("dices", "Roll", act), so_far)
    return h("div.dock", undo, main, redo)


def seat_dock(page: Page, asks: list[Json], main: Node = None) -> Node:
    """A player's dock: their own die when it is wanted, or else `main`."""
    mine = [ask for ask in asks if ask["mine"]][:1]
    if not mine:
        return h("div.dock", _waiting_for(asks) if asks else None, main) if asks or main else None
    ask, answer, own_dice = mine[0], _answer(mine), prefer("own_dice")
    cancel = ask["can_cancel"] and tool("x", "Cancel", run("table.cancel"))
    if page.preference("own_dice", ask["physical"]):
        back = [cancel, tool("back", "Close", to(own_dice, False))]
        return keypad(ask["sides"], ask["label"], answer, back, tool("dices", "Roll", answer))
    return h(
        "div.dock.yours",
        h("p.asking", f"Your roll: d{ask['sides']} for ", h("strong", ask["label"]), role="alert"),
        cancel,
        tool("keypad", "My dice", to(own_dice, True)),
        roll_button(answer),
    )


async def roll_with_face(page: Page, action: Json, command: str, arguments: Json) -> None:
    """Runs a command. From a `first_die` keypad, the face answers the die that is wanted next."""

    def wanted() -> Json | None:
        return _to_key_in(seats.asks(page.table, GM)) if action.get("answer") else None

    if not await page.loaded(wanted):
        await page.run(command, arguments)
    ask = wanted()
    if ask:
        await page.run("table.answer", {"ask": ask["id"], "face": action.get("value")})
