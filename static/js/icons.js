import {
  ChevronLeft,
  ChevronRight,
  Crosshair,
  Dices,
  EyeOff,
  Flag,
  FlaskConical,
  Grid3x3,
  Layers,
  Lock,
  Menu,
  Minus,
  Pencil,
  Plus,
  Redo2,
  SlidersHorizontal,
  StickyNote,
  Swords,
  Trash2,
  Undo2,
  Users,
  X,
} from "lucide";
import { Component, h } from "preact";

/** Lucide's icons by name. A feature's script may add its own. */
export const icons = {
  back: ChevronLeft,
  crosshair: Crosshair,
  dices: Dices,
  flag: Flag,
  flask: FlaskConical,
  forward: ChevronRight,
  hidden: EyeOff,
  keypad: Grid3x3,
  layers: Layers,
  lock: Lock,
  menu: Menu,
  minus: Minus,
  note: StickyNote,
  pencil: Pencil,
  plus: Plus,
  redo: Redo2,
  sliders: SlidersHorizontal,
  swords: Swords,
  trash: Trash2,
  undo: Undo2,
  users: Users,
  x: X,
};

export class Icon extends Component {
  shouldComponentUpdate({ name }) {
    return name !== this.props.name;
  }

  render({ name }) {
    const shapes = icons[name].map(([tag, attributes]) => h(tag, attributes));
    return h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, shapes);
  }
}
