"""Undo and redo, which say what they did when it is not in sight."""

from app.page import Page
from app.ui.lines import sentence
from rules.hints import Json
from rules.table import GM, seats
from rules.table.log import UNDO, WAIT

_SECRECY = {"none": 0, "numbers": 1, "all": 2}


def _would_reveal(page: Page) -> bool:
    """What the players have seen cannot be unseen, so this is the one undo that asks first."""
    head = page.table.head
    if head["waiting"] or not head["undo"]:
        return False
    entry = page.table.log.entry(head["undo"])
    facts = entry["facts"]
    if entry["kind"] != "table.edit" or not str(facts["path"][-1]).startswith("secret"):
        return False
    before, after = facts["before"], facts["after"]
    return bool(_SECRECY.get(before, before) < _SECRECY.get(after, after))


async def revisit(page: Page, action: Json) -> None:
    is_unsure = action["command"] == UNDO and not action.get("sure")
    if is_unsure and await page.loaded(lambda: _would_reveal(page)):
        offer = {"label": "Undo it", "act": {"do": "revisit", "command": UNDO, "sure": True}}
        page.say("Undoing this would show a secret to the players.", offer=offer)
        return
    entry = await page.run(action["command"])
    if entry["kind"] != WAIT and (not entry["scene"] or entry["scene"] != page.scene):

        def words() -> str:
            revisited = page.table.log.entry(entry["facts"]["entry"])
            return sentence(page, seats.line(page.table, revisited, GM) or {})

        page.say(("Undone: " if entry["kind"] == UNDO else "Redone: ") + await page.loaded(words))
