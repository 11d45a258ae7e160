// A modal panel: it rises from the bottom of a phone, and stands in the middle of a wide screen.

import { Component, h } from "preact";

export class Sheet extends Component {
  hold = (dialog) => {
    this.dialog = dialog ?? this.dialog;
  };

  // Python decides what is open, so every way out presses Done.
  leave = (event) => {
    const isOutside = event.type === "click" && this.pressed === this.dialog;
    if (event.type === "click" && !(isOutside && event.target === this.dialog)) return;
    event.preventDefault();
    this.dialog.querySelector("header button").click();
  };

  press = ({ target }) => {
    this.pressed = target;
  };

  componentDidMount() {
    this.dialog.showModal();
  }

  componentWillUnmount() {
    // Closing it hands the focus back to what opened it.
    this.dialog.close();
  }

  render({ children }) {
    const events = { onCancel: this.leave, onClick: this.leave, onPointerDown: this.press };
    const props = { class: "sheet", "aria-labelledby": "sheet-title", ref: this.hold, ...events };
    return h("dialog", props, children);
  }
}
