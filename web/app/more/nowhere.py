"""An address that leads to no screen."""

from app.page import Page
from app.ui.controls import link
from app.ui.forms import empty
from app.ui.tree import Node, h


def screen(_: Page) -> Node:
    back = link("Go to the Conflict Track", "#/", "primary")
    return h("div.page.narrow", empty("There is nothing at this address.", back))
