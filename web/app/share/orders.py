"""Applying a phone's order exactly once.

A seat's ledger holds the lowest ticket that is still unused, and the last few receipts. It
is stored in the same transaction as the order's entry, and read back around every order, so no
reload, second tab or replayed message can make the two disagree.
"""

from app import saves
from app.page import Page
from app.saves import Unreadable
from app.share.channel import Channel
from app.share.messages import ANSWER, RECEIPTS_KEPT, footing
from rules.errors import BrinkError, Illegal, Stale
from rules.hints import Json
from rules.shapes import changed
from rules.table import DISPLAY, Table, seats


def ledger_key(campaign: str, address: str) -> str:
    return f"ledger/{campaign}/{address}"


async def read_ledgers(page: Page, campaign: str, channels: list[Channel]) -> None:
    keys = [ledger_key(campaign, channel.address) for channel in channels]
    for channel, ledger in zip(channels, await page.host.call("store.get", keys)):
        channel.ledger = ledger or channel.ledger


def is_seated(table: Table, seat: str) -> bool:
    """A character who has been deleted or made an NPC has no player, until that is undone."""
    return seat == DISPLAY or (table.records.find(seat) or {}).get("side") == "pc"


def _check(table: Table, channel: Channel, order: Json) -> None:
    if channel.seat == DISPLAY or not is_seated(table, channel.seat):
        raise Illegal("This link can only watch.")
    # An answer names its own die, and must not fail because a neighbour answered first.
    if order["command"] != ANSWER:
        view = channel.head is table.head and channel.view
        if order["footing"] != footing(view or seats.view(table, channel.seat)):
            raise Stale("The game moved on before that reached the GM. Look again, then retry.")


def _receipted(campaign: str, channel: Channel, order: Json, **outcome: str) -> Json:
    receipts = channel.ledger["receipts"][1 - RECEIPTS_KEPT :] + [changed(outcome, id=order["id"])]
    value = {"ticket": order["ticket"] + 1, "receipts": receipts}
    return {"key": ledger_key(campaign, channel.address), "value": value}


async def obey(page: Page, campaign: str, channel: Channel, order: Json) -> None:
    """Applies or refuses the order. If neither could be stored, the phone will send it again."""
    n = (await page.loaded(lambda: page.table)).head["n"]
    await read_ledgers(page, campaign, [channel])
    if order["ticket"] < channel.ledger["ticket"] or not _is_open(page, campaign):
        return None
    command = saves.command(page.host, order["command"], order["arguments"])
    try:
        await page.loaded(lambda: _check(page.table, channel, order))
        row = _receipted(campaign, channel, order)
        await page.apply(changed(command, seat=channel.seat, expect=n), [row])
    except Unreadable:
        raise
    except Exception as error:  # whatever an order provokes must not stop the others' play
        if _is_open(page, campaign) and page.table.head["n"] != n:
            # The GM acted meanwhile, perhaps in secret: that alone is no reason to refuse.
            return await obey(page, campaign, channel, order)
        problem = str(error) if isinstance(error, BrinkError) else "The GM’s page failed at that."
        row = _receipted(campaign, channel, order, problem=problem[:1000])
        page.host.call("store.write", {"put": [row]})
    await read_ledgers(page, campaign, [channel])
    return None


def _is_open(page: Page, campaign: str) -> bool:
    return page.save is not None and page.save.campaign == campaign
