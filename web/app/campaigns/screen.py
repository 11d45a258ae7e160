"""The Campaigns screen. It works even when the current campaign cannot be read."""

from app.campaigns import shelf
from app.files import counted, dates, file_picker
from app.page import Page
from app.saves import Unreadable
from app.ui.actions import actions_of, edit, open_sheet, set_ui
from app.ui.controls import button, icon, icon_button, link
from app.ui.fetching import fetched, loading
from app.ui.forms import choice, item, text_field
from app.ui.tree import Node, h
from rules.hints import Json
from rules.shapes import changed
from rules.table.draft import CAMPAIGN

do = actions_of(__name__)
_SYSTEMS = [("track", "Conflict Track"), ("monitors", "Monitors")]
_DOWNLOAD = "app.campaigns.backup:download"


async def _read(page: Page) -> Json:
    try:
        await page.loaded(lambda: page.table)
    except Unreadable:
        pass
    found = await shelf.campaigns(page)
    days = await dates(page, [each["at"] for each in found])
    return {
        "campaigns": [changed(each, day=day) for each, day in zip(found, days)],
        "is_kept": await page.host.call("campaigns.persisted"),
    }


def _summary(about: Json) -> str:
    if about["trouble"]:
        return str(about["trouble"])
    parts = [dict(_SYSTEMS)[about["system"]], counted(about["n"], "action"), about["day"]]
    return " · ".join([part for part in parts + [about["is_copy"] and "restored copy"] if part])


def _backup_words(about: Json) -> str:
    since = about["n"] - about["backed_up"]
    if not about["backed_up"]:
        return "Never backed up."
    return f"{counted(since, 'action')} since the last backup." if since else "Backed up."


def _current(page: Page, about: Json) -> Node:
    return h(
        "section.card.stack",
        h("h2", "Playing now"),
        text_field(page, "Name", about["name"], edit(CAMPAIGN, "name")),
        choice("System", about["system"], _SYSTEMS, edit(CAMPAIGN, "system")),
        h("p.hint", _summary(about) + ". " + _backup_words(about)),
        h(
            "div.row.shelf-actions",
            link("Play", shelf.home_of(about["system"]), "primary"),
            button([icon("download"), "Back up"], {"do": _DOWNLOAD}),
            icon_button("trash", "Delete " + about["name"], do("delete", id=about["id"]), "danger"),
        ),
        key=about["id"],
    )


def _other(about: Json) -> Node:
    return item(
        "warning" if about["trouble"] else "campaign",
        about["name"],
        _summary(about),
        do("switch", id=about["id"]),
        icon_button("trash", "Delete " + about["name"], do("delete", id=about["id"])),
    )


def _deleted(campaigns: list[Json]) -> Node:
    rows = [
        h(
            "li.shelf-row",
            h("span.grow", h("strong", about["name"]), h("small", _summary(about))),
            icon_button("revive", "Bring back " + about["name"], do("revive", id=about["id"])),
        )
        for about in campaigns
    ]
    listed = [[about["id"], about["name"]] for about in campaigns]
    return [
        h("h2", "Deleted"),
        h("ul.list", rows),
        button("Erase for good…", open_sheet(__name__ + ":erase_sheet", listed=listed), "danger"),
    ]


def _safety(*, is_kept: bool) -> Node:
    words = (
        "This browser has agreed to keep your campaigns. A backup still guards against a lost"
        " device."
        if is_kept
        else "Campaigns live only in this browser, which may clear them when space runs low."
        " Safari does so after a week of use without a visit. Back up after each session."
    )
    return h(
        "section.card.stack",
        h("p.shelf-note", icon("safe" if is_kept else "warning"), words),
        not is_kept
        and button("Ask the browser to keep them", {"do": "app.campaigns.care:persist"}),
    )


def _undo(page: Page, deleted: list[Json]) -> Node:
    last = page.ui.get("deleted")
    if not last or last["route"] is not page.route or last["id"] not in [d["id"] for d in deleted]:
        return None
    undo = button("Undo", do("revive", id=last["id"], switch=last["was_open"]))
    return h("div.notice.shelf-undo", h("p", f"Deleted {last['name']}."), undo, role="status")


def screen(page: Page) -> Node:
    save = page.save
    inputs = (save and (save.campaign, save.table.head["n"]), page.ui.get("shelf changes"))
    found = fetched(page, "shelf", inputs, lambda: _read(page))
    if found is None:
        return h("div.page.narrow", loading())
    deleted = [each for each in found["campaigns"] if each["is_deleted"]]
    live = [each for each in found["campaigns"] if not each["is_deleted"]]
    current = [
        each for each in live if save and each["id"] == save.campaign and not each["trouble"]
    ]
    others = [each for each in live if each not in current]
    return h(
        "div.page.narrow",
        _undo(page, deleted),
        [_current(page, each) for each in current],
        h(
            "div.row.shelf-actions",
            button([icon("plus"), "New campaign"], open_sheet(__name__ + ":new_sheet")),
            file_picker("Restore a backup", {"do": "app.campaigns.restore:picked"}),
        ),
        bool(others) and [h("h2", "Other campaigns"), h("ul.list", [_other(o) for o in others])],
        bool(deleted) and _deleted(deleted),
        _safety(is_kept=found["is_kept"]),
    )


def new_sheet(page: Page, _: Json) -> tuple[str, Node]:
    name = page.ui.get("new name", "")
    return "New campaign", [
        text_field(
            page, "Name", name, set_ui("new name"), placeholder="New campaign", maxlength=80
        ),
        choice("System", page.ui.get("new system", "track"), _SYSTEMS, set_ui("new system")),
        h("p.hint", "A campaign can play both. This is the one that it starts with."),
        button("Start", do("create"), "primary"),
    ]


def erase_sheet(_page: Page, asked: Json) -> tuple[str, Node]:
    rows = [
        h(
            "li.shelf-row",
            h("strong.grow", name),
            icon_button("download", "Back up " + name, {"do": _DOWNLOAD, "campaign": campaign}),
        )
        for campaign, name in asked["listed"]
    ]
    erase = do("erase", ids=[campaign for campaign, _ in asked["listed"]])
    return "Erase for good?", [
        h("p", "This cannot be undone, except by restoring a backup."),
        h("ul.list", rows),
        button("Erase " + counted(len(rows), "campaign"), erase, "danger"),
    ]


def on_create(page: Page, _: Json) -> None:
    system = page.ui.get("new system", "track")
    page.begin(page.ui.get("new name") or "New campaign", system)
    page.ui["new name"] = ""
    page.notices.pop("backup", None)
    page.go(shelf.home_of(system))


async def on_switch(page: Page, action: Json) -> None:
    about = await shelf.about(page, action["id"])
    if about["trouble"]:
        raise Unreadable(about["id"], about["trouble"])
    await shelf.switch(page, about["id"])
    page.go(shelf.home_of(about["system"]))


async def on_delete(page: Page, action: Json) -> None:
    about = await shelf.about(page, action["id"])
    await shelf.mark(page, about["id"], deleted=about["n"])
    was_open = page.save is None or page.save.campaign == about["id"]
    page.ui["deleted"] = changed(
        about, route=page.route, was_open=was_open and not about["trouble"]
    )
    if was_open:
        left = [c for c in await shelf.campaigns(page) if not (c["is_deleted"] or c["trouble"])]
        if left:
            await shelf.switch(page, left[0]["id"])
        else:
            page.begin("My campaign", "track")
    shelf.refresh(page)


async def on_revive(page: Page, action: Json) -> None:
    await shelf.mark(page, action["id"], deleted=None)
    if action.get("switch"):
        await shelf.switch(page, action["id"])
    shelf.refresh(page)


async def on_erase(page: Page, action: Json) -> None:
    page.sheet = None
    for campaign in action["ids"]:
        # Another tab may have brought it back since the list was drawn.
        if (await shelf.about(page, campaign))["is_deleted"]:
            await shelf.erase(page, campaign)
    shelf.refresh(page)
