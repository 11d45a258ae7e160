"""The GM's Share screen: a code for each seat, and who is there."""

from app.files import link_box, qr_code
from app.host import spawn
from app.page import Page
from app.share import invite, players
from app.share.links import host_of, is_loopback, link
from app.share.sharing import sharing_of
from app.share.station import CONNECTING, DOWN, FOLLOWING, REFUSED, UP, Station
from app.ui import controls
from app.ui.actions import actions_of, edit, open_sheet
from app.ui.controls import button, chip, icon
from app.ui.fetching import fetched, loading
from app.ui.forms import choice, folded
from app.ui.tree import Node, h
from rules.hints import Json
from rules.table import DISPLAY
from rules.table.draft import CAMPAIGN
from rules.table.games import game_of

do = actions_of(__name__)
# Past so many, a player character gets a link only when the GM asks.
_UNASKED_SEATS = 16
_GAMES = (("track", "Conflict Track"), ("monitors", "Monitors"))
_STATES = {
    CONNECTING: "Connecting to the relay…",
    UP: "Players can join. Keep Brink open on this device while you play.",
    DOWN: "The relay is out of reach. Brink keeps trying, and you can play on.",
    REFUSED: "The relay refused to let Brink in. Check the password in its address.",
    FOLLOWING: "Another tab is sharing this table. Tap here to share from this one.",
}
_NO_ANSWER = "The relay does not answer. Check its address and your network. Brink keeps trying."


async def _site(page: Page) -> str:
    """Where phones find this page: the GM may have it on loopback while they use the LAN."""
    here: str = await page.host.call("share.here")
    served: str | None = await page.host.call("share.served") if is_loopback(here) else None
    return served or here


def _presence(station: Station, seat: str) -> Node:
    phones, channel = station.phones_at(seat), station.channels.get(seat)
    if phones:
        return chip("Connected" if phones == 1 else f"{phones} devices connected", "good", "phone")
    if channel and channel.has_foreign_phone:
        return chip("On another release", "bad")
    return chip("Not connected")


def _card(station: Station, site: str, seat: str, name: str, system: str) -> Node:
    plan, is_display = station.plan, seat == DISPLAY
    game = system if is_display else game_of(seat)
    if seat in plan.seats:
        address = site + link(plan.relay, plan.room, plan.seats[seat])
        revoke = open_sheet(__name__ + ":revoke_sheet", seat=seat, name=name)
        body = [
            qr_code(address, f"QR code for {name}"),
            link_box(address, "Display link" if is_display else f"Link for {name}"),
            button("Revoke", revoke, "quiet danger", aria_label=f"Revoke the link for {name}"),
        ]
    else:
        body = [button("Make a link", do("add", seat=seat), aria_label=f"Make a link for {name}")]
    return h(
        "section.card.stack.share-seat",
        h("div.row.spread", h("h3", name), h("span", _presence(station, seat), role="status")),
        is_display and h("p.hint", "For a TV or an onlooker. It can only watch."),
        game != system and h("p.hint", f"Only watches until the phones show {dict(_GAMES)[game]}."),
        # Once its player is in, a code makes way for those of the others.
        folded("Show or revoke the link", body) if station.phones_at(seat) else body,
        aria_label=name,
        key=seat,
    )


def _relay(station: Station) -> Node:
    relay = station.plan.relay
    return h("p.hint", "Relay: " + (host_of(relay) if relay else "built in"))


def _header(page: Page, station: Station, site: str) -> Node:
    system = players.system_of(page.table)
    return h(
        "section.card.stack",
        h("h2", "The table is shared"),
        h("p.share-state", _STATES[station.state], role="status", classes=station.state),
        is_loopback(site)
        and h(
            "p.share-note",
            "These links open only on this computer. For phones, restart with ",
            h("code", "brink serve --lan"),
            ".",
        ),
        h(
            "div.row.share-controls",
            choice("The phones show", system, _GAMES, edit(CAMPAIGN, "system")),
            controls.link("Play", "#/" if system == "track" else "#/monitors", "primary"),
            button("End sharing", open_sheet(__name__ + ":end_sheet")),
        ),
        _relay(station),
    )


def _starting(station: Station) -> Node:
    """Until the relay has answered once there are no links, and its address is the suspect."""
    words = _NO_ANSWER if station.state == DOWN else _STATES[station.state]
    return h(
        "div.page.narrow",
        h(
            "section.card.stack",
            h("h2", "Sharing the table"),
            h("p.share-state", words, role="status", classes=station.state),
            _relay(station),
            button("Change relay", invite.do("change")),
        ),
    )


def _ending(station: Station) -> Node:
    if station.state in (UP, CONNECTING):
        return loading()
    words = "The links no longer work. When the relay is back, Brink will clear what it has kept."
    return h(
        "div.page.narrow",
        h(
            "section.card.stack",
            h("h2", "Sharing has ended"),
            h("p", words, role="status"),
            button("Stop waiting for the relay", do("forget")),
        ),
    )


def screen(page: Page) -> Node:
    sharing, cast = sharing_of(page), players.players(page.table)
    station = sharing.station
    if not (fetched(page, "share.looked", None, sharing.look) or station):
        return loading()
    if station is None:
        return invite.screen(page)
    if station.plan.is_over:
        return _ending(station)
    if not station.plan.has_connected:
        return _starting(station)
    site = fetched(page, "share.site", station.state == UP, lambda: _site(page))
    if site is None:
        return loading()
    missing = [seat for seat, _ in cast[:_UNASKED_SEATS] if seat not in station.plan.seats]
    if missing and station.state != FOLLOWING:
        spawn(sharing.add(missing))
    system, seats = players.system_of(page.table), cast + [(DISPLAY, "Display")]
    cards = [_card(station, site, seat, name, system) for seat, name in seats]
    return h(
        "div.page",
        _header(page, station, site),
        h("div.share-seats", cards, players.more_seats(page)),
    )


def revoke_sheet(_: Page, seat: Json) -> tuple[str, Node]:
    words = f"Any device that uses it is put out. {seat['name']} gets a new code and link."
    revoke = button("Revoke link", do("revoke", seat=seat["seat"]), "primary")
    return "Revoke this link?", [h("p", words), revoke]


def end_sheet(_: Page, __: Json) -> tuple[str, Node]:
    words = (
        "Every link stops working, and the relay is cleared. If you only close Brink, the same "
        "links work again next time."
    )
    return "End sharing?", [h("p", words), button([icon("unplug"), "End it"], do("end"), "primary")]


async def on_add(page: Page, action: Json) -> None:
    await sharing_of(page).add([action["seat"]])


async def on_revoke(page: Page, action: Json) -> None:
    page.sheet = None
    await sharing_of(page).revoke(action["seat"])
    page.say("The old link no longer works.")


async def on_end(page: Page, _: Json) -> None:
    page.sheet = None
    await sharing_of(page).end()


async def on_forget(page: Page, _: Json) -> None:
    station = sharing_of(page).station
    if station:
        await station.forget()
