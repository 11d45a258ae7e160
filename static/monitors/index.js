// What only Monitors draws: its icons, and keeping the right combatant in sight.

import {
  Box,
  Car,
  Copy,
  EllipsisVertical,
  HeartPulse,
  Hourglass,
  ListOrdered,
  Play,
  Send,
  Shield,
  SkipForward,
  User,
} from "lucide";
import { h } from "preact";
import { provide } from "../js/bridge.js";
import { icons } from "../js/icons.js";
import { components } from "../js/tree.js";

Object.assign(icons, {
  copy: Copy,
  heal: HeartPulse,
  hourglass: Hourglass,
  more: EllipsisVertical,
  object: Box,
  order: ListOrdered,
  person: User,
  play: Play,
  send: Send,
  shield: Shield,
  skip: SkipForward,
  vehicle: Car,
});

provide("monitors.top", () => scrollTo(0, 0));

// The tile that matters most: whoever's turn has just begun, or whoever was tapped since.
let followed = null;

/** Scrolls the roster, and never the page. */
function follow() {
  if (!followed?.isConnected) return;
  const roster = followed.parentElement;
  const top = followed.offsetTop - 4;
  const least = top + followed.offsetHeight + 8 - roster.clientHeight;
  const wanted = Math.min(top, Math.max(roster.scrollTop, least));
  if (wanted !== roster.scrollTop) roster.scrollTop = wanted;
}

// It reports after layout, on being given an element and whenever a taller panel squeezes that.
const squeezed = new ResizeObserver(follow);

function keepInSight(marker) {
  if (!marker) return;
  followed = marker.closest(".fighter");
  squeezed.disconnect();
  squeezed.observe(followed.parentElement);
}

components.InSight = () => h("span", { hidden: true, ref: keepInSight });

addEventListener("click", ({ target, detail }) => {
  if (!target.closest(".fighter-body[aria-pressed]")) return;
  keepInSight(target);
  // By keyboard, the rest of the roster would stand between the target and the weapons.
  if (!detail && target.matches(":focus-visible")) document.querySelector(".turn h2")?.focus();
});
