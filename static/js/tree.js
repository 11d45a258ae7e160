// Turns the trees of `app/ui/tree.py` into Preact's. There is no way in for raw HTML or a handler.

import { h } from "preact";
import { Die } from "./die.js";
import { Icon } from "./icons.js";
import { Later } from "./later.js";
import { Sheet } from "./sheet.js";
import { Path, Track } from "./track.js";

const [ELEMENT, KEPT] = [0, 1];
const FORBIDDEN = /^(on|dangerously|inner|outer|srcdoc|ref$|formaction)/i;
const SAFE_ADDRESS = /^(#|https?:\/\/|[\w./-]+$)/;
const FIELDS = new Set(["input", "textarea", "select"]);

/** What a capitalised tag draws. A feature's script may add its own. */
export const components = { Die, Icon, Later, Path, Sheet, Track };

let kept = new Map();

// Preact skips a component's node that it has seen before, but never a plain element's.
const Kept = ({ node }) => node;
const keeping = (node) => h(Kept, { node, key: node?.key });

// A field is written to only when its value changes, so a redraw never eats half-typed text.
const showValue = (value, isRefused) => (field) => {
  if (!field) return;
  const isBeingTyped = document.activeElement === field && field.tagName !== "SELECT";
  if (field.shownValue !== value || !(isRefused || isBeingTyped)) {
    if (field.value !== value) field.value = value;
  }
  field.shownValue = value;
};

function element([, selector, attributes, children], convert) {
  const [tag, ...classes] = selector.split(".");
  const props = {};
  for (const name in attributes) {
    const value = attributes[name];
    if (value === null) continue;
    if (FORBIDDEN.test(name) || (name === "href" && !SAFE_ADDRESS.test(value))) {
      throw new Error(`A screen may not set ${name} to ${value}`);
    }
    if (name === "classes") classes.push(value || "");
    else if (name === "act") props["data-act"] = JSON.stringify(value);
    else if (name === "html_for") props.for = value;
    else if (name === "value" && FIELDS.has(tag))
      props.ref = showValue(value, attributes.aria_invalid);
    else props[name.replaceAll("_", "-")] = value;
  }
  if (classes.length) props.class = classes.join(" ").trim();
  if (tag === "button") props.type = "button";
  return h(components[tag] ?? tag, props, ...children.map(convert));
}

export function toNode(tree) {
  const next = new Map();
  function convert(node) {
    if (typeof node === "string") return node;
    if (!Array.isArray(node)) return null;
    if (typeof node[0] !== "number") return node.map(convert);
    if (node[0] === ELEMENT) return element(node, convert);
    next.set(node[1], node[0] === KEPT ? kept.get(node[1]) : keeping(convert(node[2])));
    return next.get(node[1]);
  }
  const converted = convert(tree);
  kept = next;
  return converted;
}
