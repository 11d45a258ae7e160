// The Conflict Track and the chart of its path. Python says what is where; this only places it.

import { h } from "preact";
import { Icon } from "./icons.js";

const BADGE_EM = 1.55;

const signed = (number) => (number > 0 ? `+${number}` : `${number}`.replace("-", "−"));

export function Track({ low, high, open, position, marks, words }) {
  const at = (value) => (100 * (value - low)) / (high - low);
  const place = (value) => ({ left: `${at(value)}%` });
  const leader = position > 0 ? "pc" : position < 0 ? "npc" : "even";
  const isWon = position === low || position === high;
  // Where thresholds crowd together, their badges fan out from the middle and the ticks stay put.
  const badgeAt = (value) => {
    const inner = marks.filter(
      (each) => each.at * value > 0 && Math.abs(each.at) <= Math.abs(value),
    );
    const places = inner.map((each) => {
      const between = inner.filter((other) => Math.abs(other.at) > Math.abs(each.at)).length;
      return `${at(each.at)}% + ${Math.sign(value) * between * BADGE_EM}em`;
    });
    places.push(`${at(0)}% + ${Math.sign(value) * (inner.length - 0.3) * BADGE_EM}em`);
    return { left: `${value > 0 ? "max" : "min"}(${places})` };
  };
  const mark = (each) => [
    h("span", { class: each.on ? "tick on" : "tick", style: place(each.at) }),
    h(
      "span",
      { class: each.on ? "mark on" : "mark", style: badgeAt(each.at) },
      h(
        "span",
        { class: "effect" },
        each.penalty,
        each.bar && h(Icon, { name: "lock" }),
        each.note && h(Icon, { name: "note" }),
      ),
      h("span", { class: "number" }, Math.abs(each.at)),
    ),
  ];
  return h(
    "div",
    {
      class: `track ${leader} ${high - low > 30 ? "long" : ""} ${isWon ? "won" : ""}`,
      role: "meter",
      "aria-label": "Conflict track",
      "aria-valuemin": low,
      "aria-valuemax": high,
      "aria-valuenow": position,
      "aria-valuetext": words,
      style: { "--cells": high - low, "--zero": `${at(0)}%` },
    },
    h("span", { class: "end npc" }, signed(low)),
    h(
      "div",
      { class: "run" },
      h(
        "span",
        { class: "rail" },
        h("span", {
          class: "pull",
          style: { transform: `translateX(${at(0)}%) scaleX(${position / (high - low)})` },
        }),
      ),
      h("span", { class: "tick", style: place(0) }),
      h("span", { class: "mark", style: place(0) }, h("span", { class: "number" }, "0")),
      marks.map(mark),
      h(
        "span",
        { class: "slide", style: { transform: `translateX(${at(position) - 100}%)` } },
        h("span", { class: "marker" }, signed(position)),
      ),
    ),
    h("span", { class: "end pc" }, open ? "?" : signed(high)),
  );
}

export function Path({ low, high, points, words }) {
  const x = (round) => 2 + (96 * round) / Math.max(points.length - 1, 8);
  const y = (value) => 4 + (92 * (high - Math.max(low, Math.min(high, value)))) / (high - low);
  const line = points.map((value, round) => `${x(round)} ${y(value)}`);
  const across = (value) => `M0 ${y(value)}H100`;
  return h(
    "div",
    { class: "path", role: "img", "aria-label": words },
    h("span", { class: "pc" }, signed(high)),
    h("span", { class: "npc" }, signed(low)),
    h(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      h("path", { class: "limit pc", d: across(high) }),
      h("path", { class: "limit npc", d: across(low) }),
      h("path", { class: "limit", d: across(0) }),
      h("path", { class: "area", d: `M2 ${y(0)}L${line.join("L")}V${y(0)}z` }),
      h("path", { class: "line", d: `M${line.join("L")}` }),
      h("path", { class: "dots", d: `M${line.join("h.01M")}h.01` }),
    ),
  );
}
