"""Where the page's Python starts."""

from app import shell
from app.browser import Browser
from app.dispatch import dispatch
from app.page import Page


def start() -> None:
    browser = Browser()
    page = Page(browser)
    browser.listen(lambda action: dispatch(page, action), lambda: shell.draw(page))
