"""The Share screen before the table is shared: the button, and the choice of a relay."""

from app.page import Page
from app.share import players
from app.share.links import BUILT_IN, PUBLIC_RELAY, host_of, relay_address
from app.share.sharing import sharing_of
from app.ui.actions import actions_of, to
from app.ui.controls import button, icon
from app.ui.forms import folded, text_field
from app.ui.tree import Node, h
from rules.errors import Illegal
from rules.hints import Json

do = actions_of(__name__)
_RELAY = "relay"
# Why the relay's address is being asked for.
_NEEDS_RELAY = "needs_relay"
_PROMISES = (
    ("qr", "Each player scans a code, once. There is no app and no account."),
    ("phone", "They see the table and their own sheet, and roll their own dice."),
    ("lock", "The game and its secrets stay on this device. Messages are encrypted."),
)


def _relay_form(page: Page, relay: str) -> Node:
    field = text_field(
        page,
        "Relay address",
        relay,
        do("relay"),
        placeholder="wss://relay.example.org/mqtt",
        inputmode="url",
        autocapitalize="none",
        spellcheck=False,
    )
    return [
        field,
        h(
            "p.hint",
            "Any MQTT broker that takes WebSockets. This device remembers it, and the links "
            "carry it. A page from ",
            h("code", "brink serve"),
            " needs none.",
        ),
        button("Use a public test broker (best effort)", to(do("relay"), PUBLIC_RELAY)),
        h(
            "p.hint",
            f"Only for trying things out: {host_of(PUBLIC_RELAY)} is run by others, and may "
            "be slow or down. It sees who connects and when, and cannot read your game.",
        ),
    ]


def screen(page: Page) -> Node:
    relay, needs_relay = page.preference(_RELAY, BUILT_IN), page.ui.get(_NEEDS_RELAY)
    share = button([icon("qr"), "Share table"], do("start"), "primary wide")
    if needs_relay:
        body = [h("p.share-note", needs_relay, role="alert"), _relay_form(page, relay), share]
    else:
        promises = [h("li", icon(picture), h("span", words)) for picture, words in _PROMISES]
        summary = "Relay: " + host_of(relay) if relay else "Choose a relay"
        body = [h("ul.share-promises", promises), share, folded(summary, _relay_form(page, relay))]
    return h("div.page.narrow", h("section.card.stack", h("h2", "One table on every phone"), body))


async def on_relay(page: Page, action: Json) -> None:
    here = await page.host.call("share.here")
    page.prefer(_RELAY, relay_address(action["value"], here) if action["value"] else BUILT_IN)
    page.errors = {}


async def on_change(page: Page, _: Json) -> None:
    """Gives up a relay that was never reached."""
    page.ui[_NEEDS_RELAY] = "That relay did not let Brink in. Check its address, port and path."
    await sharing_of(page).end()


async def on_start(page: Page, _: Json) -> None:
    if not (await page.host.call("share.here")).startswith("http"):
        raise Illegal("Phones cannot open a file on this computer. Share from Brink on the web.")
    if page.errors:
        raise Illegal("Correct the relay’s address first, or clear it.")
    relay = page.preference(_RELAY, BUILT_IN)
    if relay == BUILT_IN and not await page.host.call("share.served"):
        if page.ui.get(_NEEDS_RELAY):
            raise Illegal("Give a relay’s address first, or choose the public one.")
        why = "This site has no relay of its own. Phones need one to pass messages through."
        page.ui[_NEEDS_RELAY] = why
        return
    page.ui[_NEEDS_RELAY] = None
    await page.loaded(lambda: page.table)
    await sharing_of(page).start(relay)
    await players.seat_newcomers(page)
