"""Ways in and out of the page: links, QR codes and files. `static/files` is the other half."""

from app.page import Page
from app.ui.controls import icon
from app.ui.tree import Node, h
from rules.hints import Any, Json


def qr_code(address: str, label: str) -> Node:
    """`address` is a whole URL, or "#/..." for a place on this site."""
    return h("Qr", address=address, label=label)


def link_box(address: str, label: str) -> Node:
    """The link in a field named `label`, with Copy, and Share where the device has it."""
    return h("LinkBox", address=address, label=label)


def file_picker(label: str, act: Json, look: str = "") -> Node:
    """A button that asks for a JSON file, then sends `act` with the file's `name`."""
    accept = ".json,.txt,application/json"
    return h("FilePicker", icon("upload"), label, act=act, classes=look, accept=accept)


async def read_picked(page: Page, limit: int = 100_000) -> Any:
    """The JSON in the file last picked. A `HostError` says what is wrong with a bad one."""
    return await page.host.call("files.read", limit)


def download(page: Page, name: str, text: str, media_type: str = "text/plain") -> None:
    page.host.call("files.download", {"name": name, "text": text, "type": media_type})


async def dates(page: Page, times: list[int]) -> list[str]:
    """Each time as a day, written the way that the device writes it. An unknown time is ""."""
    days: list[str] = await page.host.call("files.dates", times)
    return days


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"
