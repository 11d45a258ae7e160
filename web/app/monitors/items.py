"""Changing one field of a named item on a sheet, such as an Attribute or a component."""

from app.page import Page
from app.ui.actions import actions_of
from rules.hints import Json
from rules.shapes import changed
from rules.table.common import value_at

do = actions_of(__name__)


def edit_item(key: str, items: str, index: int, part: str) -> Json:
    return do("edit", record=key, path=(items, index), part=part)


async def on_edit(page: Page, action: Json) -> None:
    """The whole item is replaced, so that the log has its name and not just its place."""
    key, path = action["record"], action["path"]
    item = await page.loaded(lambda: value_at(page.table.records.get(key), path))
    if item[action["part"]] != action["value"]:
        value = changed(item, **{action["part"]: action["value"]})
        await page.run("table.edit", {"record": key, "path": path, "value": value})
