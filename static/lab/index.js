import { Link, Scale } from "lucide";
import { provide } from "../js/bridge.js";
import { icons } from "../js/icons.js";
import { components } from "../js/tree.js";
import "./address.js";
import { Figures, Shares } from "./figures.js";
import { HeatMap } from "./heat-map.js";
import { Plot } from "./plot.js";

// People edit a house-rules file, and MicroPython can neither indent JSON nor keep its order.
const sorted = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
provide("lab.indented", (content) => `${JSON.stringify(content, sorted, 2)}\n`);

Object.assign(icons, { link: Link, scale: Scale });
Object.assign(components, { Figures, HeatMap, Plot, Shares });
