"""The sheet that sends a character."""

from app.files import link_box, qr_code
from app.page import Page
from app.ui.actions import open_sheet
from app.ui.fetching import fetched, loading
from app.ui.forms import toggle
from app.ui.tree import Node, h
from rules.hints import Json
from rules.table.travel import parcel_of

_LOCAL = (
    "This address leads to this computer only. On another device, open Brink and paste the link"
    " under “Open a character’s link”."
)


def _link(page: Page, parcel: Json) -> Node:
    async def pack() -> tuple[Json, str, bool]:
        payload = await page.host.call("travel.pack", parcel)
        return parcel, payload, await page.host.call("travel.is_local")

    packed = fetched(page, "parcel", parcel, pack)
    # The last link, which may have been the GM's, must not show while this one is made.
    if packed is None or packed[0] != parcel:
        return loading()
    address, name = "#/character/" + packed[1], parcel["sheet"]["name"]
    return [
        qr_code(address, "QR code for " + name),
        link_box(address, "Link to " + name),
        packed[2] and h("p.hint", _LOCAL),
    ]


def send_sheet(page: Page, asked: Json) -> tuple[str, Node] | None:
    key = asked["character"]
    sheet = page.table.records.find(key)
    if sheet is None:
        return None
    # The switch is in the sheet's own action, so that it is off whenever the sheet opens.
    for_gm = bool(page.sheet and page.sheet.get("value"))
    parcel = parcel_of(key, sheet, for_gm=for_gm)
    secret = f"{sheet['name']} is secret, so there is no link for players."
    return "Send " + sheet["name"], [
        _link(page, parcel) if parcel else h("p.empty", secret),
        toggle(
            "For another GM",
            for_gm,
            open_sheet(__name__ + ":send_sheet", character=key),
            "With notes and everything hidden",
        ),
        h("p.hint", "The link holds a copy of the sheet. After a change, send it again."),
    ]
