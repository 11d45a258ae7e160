// A redraw can remove the control that has the keyboard's focus, which would drop it to the top.

const USABLE = ":not([aria-disabled])";

/** Runs `redraw`, then hands a lost focus to the nearest control that is left. */
export function keepingFocus(redraw) {
  const around = [];
  const focused = document.activeElement;
  if (focused.matches(":focus-visible")) {
    for (let at = focused; at; at = at.parentElement) around.push(at);
  }
  const address = focused.getAttribute("href");
  redraw();
  if (!around.length || focused.isConnected || document.activeElement !== document.body) return;
  const near = around.find((at) => at.isConnected && at.querySelector("button"));
  if (!near) return;
  // A tab that is drawn anew with its screen keeps the focus.
  const tab = [...near.querySelectorAll("a[aria-current]")].find((a) => a.hash === address);
  const main = near.closest("main")?.querySelector(`.play :is(.primary${USABLE}, .key)`);
  (tab ?? main ?? near.querySelector(`button${USABLE}`))?.focus({ preventScroll: true });
}
