import { Component, h } from "preact";
import { encode } from "uqr";
import { Icon } from "../js/icons.js";

const QR_BYTES = 2953; // what the largest code holds
const whole = (address) => new URL(address, location.href).href;

export class Qr extends Component {
  shouldComponentUpdate({ address, label }) {
    return address !== this.props.address || label !== this.props.label;
  }

  render({ address, label }) {
    const text = whole(address);
    if (text.length > QR_BYTES) {
      return h("p", { class: "empty" }, "This is too long for a QR code. Send the link instead.");
    }
    const { data, size } = encode(text, { border: 4, boostEcc: true });
    const squares = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
    const props = { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label };
    return h("svg", props, h("path", { d: squares.join("") }));
  }
}

export class LinkBox extends Component {
  copy = async () => {
    const field = this.field;
    field.select();
    // Plain http has no clipboard object.
    const isCopied = await (navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    this.setState({ said: isCopied ? "Copied." : "Selected: copy it by hand.", of: field.value });
  };

  // It rejects when the user closes the share sheet.
  share = () => navigator.share({ url: this.field.value }).catch(() => {});

  hold = (field) => {
    this.field = field;
  };

  render({ address, label }, { said, of }) {
    const value = whole(address);
    const button = (name, onClick, words) =>
      h("button", { type: "button", class: "button", onClick }, h(Icon, { name }), words);
    const onFocus = ({ target }) => target.select();
    return h(
      "div",
      { class: "link-box", role: "group", "aria-label": label },
      h("input", { readOnly: true, value, "aria-label": label, ref: this.hold, onFocus }),
      button("copy", this.copy, "Copy"),
      navigator.share && button("send", this.share, "Share"),
      h("p", { role: "status" }, of === value && said),
    );
  }
}
