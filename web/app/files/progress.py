"""A long job's progress, in a notice that lets play go on."""

from app.page import Page
from rules.errors import BrinkError
from rules.hints import Any, Json

_NOTICE = "progress"
_QUIET_MS = 400


class Cancelled(BrinkError):
    def __init__(self) -> None:
        super().__init__("Cancelled. Nothing has changed.")


class Progress:
    """Use it in a `with`. One job runs at a time, and a quick one shows nothing."""

    running: "Progress | None" = None

    def __init__(self, page: Page) -> None:
        self.is_cancelled = False
        self._page = page
        self._shown_at = page.host.now()

    def __enter__(self) -> "Progress":
        if Progress.running:
            raise BrinkError("Wait for the file that is under way, or cancel it.")
        Progress.running = self
        return self

    def __exit__(self, *_: Any) -> None:
        Progress.running = None
        self._page.notices.pop(_NOTICE, None)
        self._page.redraw()

    def show(self, doing: str, done: int, total: int) -> None:
        """Raises `Cancelled` once the user has asked for that."""
        if self.is_cancelled:
            raise Cancelled()
        if self._page.host.now() - self._shown_at >= _QUIET_MS:
            self._shown_at = self._page.host.now()
            cancel = {"do": __name__ + ":cancel"}
            text = f"{doing}… {100 * done // max(total, 1)}%"
            notice = {"text": text, "label": "Cancel", "act": cancel, "dismiss": cancel}
            self._page.notices[_NOTICE] = notice
            self._page.redraw()


def on_cancel(_page: Page, _: Json) -> None:
    if Progress.running:
        Progress.running.is_cancelled = True
