// A die, seen face on: its outline, the face that is read, and the other edges.

import { h } from "preact";

const SHAPES = {
  4: ["M50 6 97 90H3z", "M50 6 97 90H3z", ""],
  6: ["M12 12h76v76H12z", "M19 19h62v62H19z", ""],
  8: ["M50 3 91 27v46L50 97 9 73V27z", "M50 3 91 73H9z", ""],
  10: [
    "M50 3 96 42v19L50 97 4 61V42z",
    "M50 3 80 62 50 78 20 62z",
    "M80 62l16-1M20 62 4 61M50 78v19",
  ],
  12: [
    "M50 3 78 12 95 36v29L78 88 50 97 22 88 5 65V36l17-24z",
    "M50 17 82 40 70 77H30L18 40z",
    "M50 17V3M82 40l13-4M70 77l8 11M30 77l-8 11M18 40 5 36",
  ],
  20: [
    "M50 2 92 26v48L50 98 8 74V26z",
    "M50 17 83 72H17z",
    "M50 17V2M50 17 92 26 83 72l9 2M50 17 8 26l9 46-9 2M17 72l33 26 33-26",
  ],
};

function Drawing({ shape: [outline, front, edges] }) {
  return h(
    "svg",
    { viewBox: "0 0 100 100", "aria-hidden": true },
    h("path", { class: "body", d: outline }),
    h("path", { class: "front", d: front }),
    h("path", { class: "edges", d: edges }),
    h("circle", { class: "badge", cx: 84, cy: 82, r: 14 }),
    h("path", { class: "cross", d: "m78.5 76.5 11 11m0-11-11 11" }),
  );
}

// Each is made once, so that Preact skips it. A die's element lasts from roll to roll.
const DRAWINGS = Object.fromEntries(
  Object.entries(SHAPES).map(([sides, shape]) => [sides, h(Drawing, { shape })]),
);

// A change of the animation's name starts it again.
const tumbleFor = (roll) => (element) => {
  if (!element || element.roll === roll) return;
  element.roll = roll;
  element.toggleAttribute("data-again");
};

export function Die({ sides, face, look, roll }) {
  const isFailure = look.includes("fail");
  const label = face ? `d${sides}: ${face}${isFailure ? ", fails" : ""}` : `d${sides}`;
  return h(
    "span",
    {
      class: `die d${sides} ${look} ${face ? "rolled" : "blank"}`,
      role: "img",
      "aria-label": label,
      ref: tumbleFor(roll),
    },
    DRAWINGS[sides],
    h("span", { class: "face", "aria-hidden": true }, face ?? "?"),
  );
}
