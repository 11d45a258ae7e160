"""Whatever is tapped, a frame with kept parts shows what one drawn afresh would."""

import json
import random

import pytest

from app import shell
from app.dispatch import dispatch
from app.host import Host, Reply
from app.page import Page
from app.ui import tree

ELEMENT, KEPT = 0, 1
TAPS = 150


class Screen(Host):
    """Puts kept parts back as `tree.js` does. Nothing is stored, and no pause ever ends."""

    def __init__(self, seed):
        self.chance, self.kept, self.ids, self.reused = random.Random(seed), {}, 0, 0

    def call(self, name, argument=None):
        reply = Reply()
        if name in ("load", "painted") or (name == "pause" and not argument):
            reply.settle()
        return reply

    def draw(self, frame):
        before, self.kept = self.kept, {}

        def whole(node):
            if not isinstance(node, list):
                return node
            if node and type(node[0]) is int and node[0] != ELEMENT:
                assert node[1] not in self.kept, "two parts have one name"
                self.reused += node[0] == KEPT
                self.kept[node[1]] = before[node[1]] if node[0] == KEPT else whole(node[2])
                return self.kept[node[1]]
            return [whole(each) for each in node]

        self.shown = whole(json.loads(json.dumps(frame["tree"])))

    def random_byte(self):
        return self.chance.randrange(256)

    def now(self):
        return 0

    def new_id(self):
        self.ids += 1
        return f"{self.ids:09d}"

    def preference(self, name):
        return None

    def prefer(self, name, value):
        pass


def elements(node):
    if isinstance(node, list):
        if node and node[0] is not False and node[0] == ELEMENT:
            yield node
        for each in node:
            yield from elements(each)


def use_a_control(screen):
    """The action of any control that a finger can reach."""
    sheets = [each for each in elements(screen.shown) if each[1] == "Sheet"]
    controls = [each for each in elements(sheets or screen.shown) if each[2].get("act")]
    _, tag, attributes, children = screen.chance.choice(controls)
    action = dict(attributes["act"], by_user=True)
    if tag == "select":
        action["value"] = screen.chance.choice(list(elements(children)))[2]["value"]
    elif tag in ("input", "textarea") or "step" in action:
        action["value"] = screen.chance.choice(["1", "2", "3", "6", "many"])
    return action


def redraw(page):
    page.redraw()
    shell.draw(page)
    return page.host.shown


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    "address", ["#/", "#/check", "#/monitors", "#/monitors/check", "#/monitors/opposed"]
)
def test_a_kept_part_is_never_out_of_date(address, seed):
    tree.forget_kept()
    screen = Screen(seed)
    page = Page(screen)
    page.begin("A campaign", "track")
    dispatch(page, {"do": "route", "hash": address})
    redraw(page)
    for _ in range(TAPS):
        action = use_a_control(screen)
        dispatch(page, action)
        with_kept_parts = redraw(page)
        tree.forget_kept()
        assert with_kept_parts == redraw(page), action
    assert screen.reused > TAPS
