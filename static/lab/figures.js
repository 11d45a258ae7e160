// A few chances as bars, and any answer as a plain table.

import { h } from "preact";

/** Each part is a label, a colour, a chance from 0 to 1, and that chance in words. */
export function Shares({ title, parts, kind }) {
  const bar = (some) =>
    h(
      "div",
      { class: "lab-shares", "aria-hidden": true },
      some.map(
        ([, tone, chance]) =>
          chance > 0 && h("i", { class: `lab-tone-${tone}`, style: { width: `${100 * chance}%` } }),
      ),
    );
  const key = (part) =>
    h(
      "li",
      { class: `lab-tone-${part[1]}` },
      kind === "split" && h("i", { class: "lab-swatch" }),
      h("span", null, part[0]),
      h("b", null, part[3]),
      kind === "meters" && bar([part]),
    );
  return h(
    "figure",
    { class: `lab-${kind}` },
    title && h("figcaption", null, h("strong", null, title)),
    kind === "split" && bar(parts),
    h("ul", { class: "lab-key" }, parts.map(key)),
  );
}

export function Figures({ title, rows: [heads, ...rows], exact }) {
  // A long fraction breaks at its stroke before it breaks inside a number.
  const cell = (text) => {
    const [part, whole] = text.split("/");
    return h("td", null, whole ? [`${part}/`, h("wbr"), whole] : text);
  };
  const row = ([name, ...cells]) =>
    h("tr", null, h("th", { scope: "row" }, name), ...cells.map(cell));
  return h(
    "div",
    { class: "lab-scroll lab-table", tabindex: 0, role: "group", "aria-label": title },
    h(
      "table",
      { class: exact ? "exact" : null },
      h("caption", null, title),
      h("thead", null, h("tr", null, ...heads.map((head) => h("th", { scope: "col" }, head)))),
      h("tbody", null, rows.map(row)),
    ),
  );
}
