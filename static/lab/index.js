import { Link, Scale } from "lucide";
import { icons } from "../js/icons.js";
import { components } from "../js/tree.js";
import "./address.js";
import { Figures, Shares } from "./figures.js";
import { HeatMap } from "./heat-map.js";
import { Plot } from "./plot.js";

Object.assign(icons, { link: Link, scale: Scale });
Object.assign(components, { Figures, HeatMap, Plot, Shares });
