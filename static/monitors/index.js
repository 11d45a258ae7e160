// What only Monitors draws: its icons, the d20's strip, and keeping the current turn in sight.

import {
  Box,
  Car,
  Copy,
  EllipsisVertical,
  HeartPulse,
  Hourglass,
  Play,
  Send,
  Shield,
  SkipForward,
  User,
} from "lucide";
import { Component, h } from "preact";
import { provide } from "../js/bridge.js";
import { icons } from "../js/icons.js";
import { components } from "../js/tree.js";

Object.assign(icons, {
  copy: Copy,
  heal: HeartPulse,
  hourglass: Hourglass,
  more: EllipsisVertical,
  object: Box,
  person: User,
  play: Play,
  send: Send,
  shield: Shield,
  skip: SkipForward,
  vehicle: Car,
});

provide("monitors.top", () => scrollTo(0, 0));

components.Faces = ({ degrees, words }) => {
  const faces = degrees.split(" ").map((degree, index) => h("i", { class: degree }, index + 1));
  return h("div", { class: "d20-strip", role: "img", "aria-label": words }, faces);
};

/** Scrolls the roster, and never the page, to the tile that it is put in. */
components.InSight = class extends Component {
  hold = (marker) => {
    if (!marker) return;
    requestAnimationFrame(() => {
      const tile = marker.parentElement;
      const roster = tile?.parentElement;
      if (!roster) return;
      const below = tile.offsetTop + tile.offsetHeight - roster.scrollTop - roster.clientHeight;
      if (below > 0 || tile.offsetTop < roster.scrollTop) roster.scrollTop = tile.offsetTop - 4;
    });
  };

  render() {
    return h("span", { hidden: true, ref: this.hold });
  }
};
