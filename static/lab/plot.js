// Lines, bars or stacks of chances. Marks are SVG stretched to fit; words are HTML, so they stay
// crisp and the size of the page's text. A finger, a pointer or the arrow keys move the readout.

import { Component, h } from "preact";

const STEPS = [1, 2, 5, 10, 20, 25, 50];
const PERCENT = 1000;
const TICKS = [100, 200, 500, ...STEPS.map((step) => step * PERCENT)];
const MOST_LABELS = 10;
const MOST_DOTS = 26;
// Lines differ in more than colour. A second rule set's are dashed, so then the dots must do it.
const DASHES = ["none", "1 5", "10 4", "10 4 1 4", "3 4"];

const toneOf = ({ tone, second }) => `lab-tone-${tone}${second ? " lab-second" : ""}`;
const path = (d, props) => h("path", { d, ...props });

function line(series, index, spots, dots) {
  const isPair = series.some(({ second }) => second);
  const dashes = isPair ? (series[index].second ? "7 6" : "none") : DASHES[index];
  const cap = (isPair ? index >> 1 : index) % 2 ? "square" : "round";
  // A dot is a line of no length with a cap, which stretching leaves round or square.
  const dotted = dots.map((spot) => `M${spot}h0.001`).join("");
  return h(
    "g",
    { class: toneOf(series[index]) },
    spots.length > 1 &&
      path(`M${spots.join("L")}`, { class: "lab-line", "stroke-dasharray": dashes }),
    !series[index].second && path(dotted, { class: "lab-dots", "stroke-linecap": cap }),
  );
}

function lines(series, count, y) {
  return series.map(({ points }, index) => {
    const spots = points.map(([place, height]) => `${place + 0.5} ${y(height)}`);
    return line(series, index, spots, count <= MOST_DOTS ? spots : []);
  });
}

function bars(series, y, isStacked) {
  const floors = [];
  const width = isStacked ? 0.84 : 0.76 / series.length;
  return series.map((each, index) => {
    const boxes = each.points.map(([place, height]) => {
      const floor = isStacked ? (floors[place] ?? 0) : 0;
      floors[place] = floor + height;
      const left = place + (isStacked ? 0.08 : 0.12 + (index + 0.05) * width);
      const across = isStacked ? width : 0.9 * width;
      return height ? `M${left} ${y(floor)}V${y(floor + height)}h${across}V${y(floor)}z` : "";
    });
    return path(boxes.join(""), { class: `lab-bar ${toneOf(each)}` });
  });
}

function labels(names) {
  const every = STEPS.find((step) => names.length / step <= MOST_LABELS) ?? names.length;
  return names.map((name, place) => {
    const number = Number(name.replace(/\D/g, ""));
    const left = `${(100 * (place + 0.5)) / names.length}%`;
    return number % every === 0 && h("span", { style: { left } }, name);
  });
}

export class Plot extends Component {
  place() {
    const { moved, from } = this.state;
    const { focus, axis } = this.props;
    return Math.max(0, Math.min(axis[1].length - 1, from === focus ? moved : focus));
  }

  moveTo = (moved) => this.setState({ moved, from: this.props.focus });

  point = ({ currentTarget, clientX }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    this.moveTo(Math.floor(((clientX - left) / width) * this.props.axis[1].length));
  };

  press = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, Home: -1000, End: 1000 }[event.key];
    if (!step) return;
    event.preventDefault();
    this.moveTo(this.place() + step);
  };

  render({ kind, title, about, axis: [axisLabel, names], series, top }) {
    const step = TICKS.find((each) => top / each <= 5);
    const ticks = Array.from({ length: Math.ceil(top / step || 1) + 1 }, (_, i) => i * step);
    const y = (height) => 100 - (100 * height) / ticks.at(-1);
    const place = this.place();
    const here = `${axisLabel} ${names[place]}`;
    const readings = series.map((each) => each.points.find(([at]) => at === place)?.[2] ?? "–");
    const spoken = series.map(({ label }, index) => `${label} ${readings[index]}`).join(", ");
    const drawn = series.filter(({ tone }) => tone);
    const marks =
      kind === "lines" ? lines(drawn, names.length, y) : bars(drawn, y, kind === "stack");
    const slider = {
      class: "lab-area",
      role: "slider",
      tabindex: 0,
      "aria-label": `${title} ${about}`.trim(),
      "aria-valuemin": 0,
      "aria-valuemax": names.length - 1,
      "aria-valuenow": place,
      "aria-valuetext": `${here}: ${spoken}`,
      onPointerDown: this.point,
      onPointerMove: this.point,
      onKeyDown: this.press,
    };
    const key = (each, index) =>
      h(
        "li",
        { class: toneOf(each) },
        kind === "lines" && each.tone
          ? h("svg", { width: 34, height: 10 }, line(series, index, ["1 5", "33 5"], ["4 5"]))
          : h("i", { class: "lab-swatch" }),
        h("span", null, each.label),
        h("b", null, readings[index]),
      );
    return h(
      "figure",
      { class: "lab-plot" },
      title && h("figcaption", null, h("strong", null, title)),
      h(
        "div",
        slider,
        ticks.map((tick) => h("span", { style: { top: `${y(tick)}%` } }, `${tick / PERCENT}%`)),
        h(
          "svg",
          { viewBox: `0 0 ${names.length} 100`, preserveAspectRatio: "none" },
          path(`M${place} 0h1V100h-1z`, { class: "lab-cursor" }),
          path(ticks.map((tick) => `M0 ${y(tick)}H${names.length}`).join(""), {
            class: "lab-rule",
          }),
          marks,
        ),
      ),
      h("div", { class: "lab-names", "aria-hidden": true }, labels(names)),
      h("p", { class: "lab-axis", "aria-hidden": true }, `${axisLabel} →`),
      h("p", { class: "lab-here" }, here, h("small", null, "Touch the chart for others")),
      h("ul", { class: "lab-key" }, series.map(key)),
    );
  }
}
