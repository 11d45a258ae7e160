// A part of the screen that catches up after the paint, so that a tap's result does not wait for it.

import { Component } from "preact";

/** Shows a change to its children `ms` after the next frame, or at once if it has no `ms`. */
export class Later extends Component {
  shouldComponentUpdate({ ms }) {
    if (!(ms && this.props.ms)) return true;
    if (!this.isBehind) requestAnimationFrame(() => setTimeout(this.catchUp, ms));
    this.isBehind = true;
    return false;
  }

  catchUp = () => {
    this.isBehind = false;
    this.forceUpdate();
  };

  render({ children }) {
    return children;
  }
}
