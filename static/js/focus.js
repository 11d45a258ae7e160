// A redraw can remove the control that has the keyboard's focus, which would drop it to the top.

const USABLE = ":not([aria-disabled])";

/** Runs `redraw`, then hands a lost focus to the nearest control that is left. */
export function keepingFocus(redraw) {
  const around = [];
  const focused = document.activeElement;
  if (focused.matches(":focus-visible")) {
    for (let at = focused; at; at = at.parentElement) around.push(at);
  }
  redraw();
  if (!around.length || focused.isConnected || document.activeElement !== document.body) return;
  const near = around.find((at) => at.isConnected && at.querySelector("button"));
  const main = near.closest(".play")?.querySelector(`.primary${USABLE}, .key`);
  (main ?? near.querySelector(`button${USABLE}`))?.focus({ preventScroll: true });
}
