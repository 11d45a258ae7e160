// Runs inline before the first paint: restores the last screen, remembers an early tap, and
// reports a failed start. It leaves `brinkStart` for boot.js.

import { showFailure, withdrawFailure } from "./failure.js";

const page = document.documentElement;
const hash = location.hash || "#/";
let last = null;
try {
  const theme = localStorage.getItem("brink:theme");
  if (theme) page.dataset.theme = theme;
  last = JSON.parse(localStorage.getItem(`brink:screen:${location.pathname}`));
} catch {
  // Blocked storage costs only the head start; the app says what it means for saving.
}
if (last && (last.hash || "#/") === hash) document.getElementById("app").innerHTML = last.html;
else if (hash !== "#/") page.dataset.elsewhere = "";

const watching = new AbortController();
const options = { capture: true, signal: watching.signal };
const start = { tap: null, fail: showFailure, stopWatching: () => watching.abort() };
globalThis.brinkStart = start;
watching.signal.onabort = withdrawFailure;

function noteTap({ target }) {
  const action = target.closest("[data-act]:not(input, textarea, select)")?.dataset.act;
  if (!action) return;
  start.tap ??= JSON.parse(action);
  page.dataset.tapped = "";
}

addEventListener("click", noteTap, options);
addEventListener("unhandledrejection", ({ reason }) => showFailure(reason), options);
addEventListener(
  "error",
  ({ target, message }) => {
    if (message) showFailure(message);
    else if (target.src) showFailure(`Could not download ${target.src}`);
  },
  options,
);
if (!globalThis.WebAssembly) showFailure("This browser has WebAssembly turned off, or lacks it.");
