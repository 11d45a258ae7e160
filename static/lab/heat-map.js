// A grid of shaded cells. It is a real table, and one stop for the Tab key: arrows move inside it.

import { Component, h } from "preact";

const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const shadeClass = (shade) => `lab-shade${Math.abs(shade)} ${shade < 0 ? "npc" : "pc"}`;

function moveFocus(event) {
  const move = MOVES[event.key];
  const from = event.target.closest("td");
  if (!move || !from) return;
  event.preventDefault();
  const row = from.closest("table").rows[from.parentNode.rowIndex + move[0]];
  const button = row?.cells[from.cellIndex + move[1]]?.querySelector("button");
  if (!button) return;
  [event.target.tabIndex, button.tabIndex] = [-1, 0];
  button.focus();
}

// Rows arrive a few at a time, and those that are done are not compared again.
class Row extends Component {
  shouldComponentUpdate({ signature }) {
    return signature !== this.props.signature;
  }

  render({ value, cells: fresh, rowLabel, columns: [columnLabel, columns], play, unit, hasStop }) {
    // Until its turn comes a cell keeps the last answer, dimmed: making it anew is slow.
    const cells = columns.map((_, j) => fresh?.[j] ?? this.cells?.[j]);
    const isStale = cells.some(Boolean) && !fresh?.some(Boolean);
    this.cells = cells;
    const drawn = columns.map((column, j) => {
      if (!cells[j]) return h("td", { class: "lab-shade0" });
      const [short, full, shade] = cells[j];
      const pair = `${rowLabel} ${value}, ${columnLabel} ${column}`;
      const content = !play
        ? short
        : h(
            "button",
            {
              type: "button",
              tabindex: hasStop && j === 0 ? 0 : -1,
              "aria-label": `${pair}: ${short} ${unit}. Play it`,
              "data-act": JSON.stringify({ ...play, row: value, column }),
            },
            short,
          );
      const look = shadeClass(shade) + (isStale || fresh[j] ? "" : " lab-stale");
      return h("td", { class: look, title: `${pair}: ${full}` }, content);
    });
    return h(
      "tr",
      { class: isStale ? "lab-stale" : null },
      h("th", { scope: "row" }, value),
      drawn,
    );
  }
}

function Legend({ words: [low, high], sides }) {
  const shades = sides === 2 ? [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5] : [0, 1, 2, 3, 4, 5];
  const ramp = shades.map((shade) => h("i", { class: shadeClass(shade) }));
  return h("p", { class: "lab-ramp", "aria-hidden": true }, low, h("span", null, ramp), high);
}

export function HeatMap({
  title,
  rows: [rowLabel, rows],
  columns,
  cells,
  legend,
  sides,
  play,
  unit,
}) {
  const shared = JSON.stringify([title, rowLabel, columns, play]);
  const body = rows.map((value, i) => {
    return h(Row, {
      key: shared + value,
      signature: JSON.stringify(cells?.[i]),
      value,
      cells: cells?.[i],
      rowLabel,
      columns,
      play,
      unit,
      hasStop: !i,
    });
  });
  const heads = columns[1].map((value) => h("th", { scope: "col" }, value));
  const described = `${title}, by ${rowLabel} (rows) and ${columns[0]} (columns)`;
  // With large text any map can scroll, and one with no buttons needs a stop of its own for that.
  const stop = !play && { tabindex: 0, role: "group", "aria-label": title };
  return h(
    "figure",
    { class: "lab-map" },
    h("figcaption", null, h("strong", null, title), h("span", null, `${columns[0]} →`)),
    h("span", { class: "lab-side", "aria-hidden": true }, `← ${rowLabel}`),
    h(
      "div",
      { class: "lab-scroll", ...stop },
      h(
        "table",
        { "aria-label": described, onKeyDown: moveFocus, style: { "--columns": heads.length } },
        h("thead", null, h("tr", null, h("td"), heads)),
        h("tbody", null, body),
      ),
    ),
    h(Legend, { words: legend, sides }),
  );
}
