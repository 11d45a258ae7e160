// Says why the page did not start, using nothing that might itself have failed to load.

import { update } from "./update.js";

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

const shown = () => document.querySelector("dialog.start-failure");

// The error was someone else's, such as a browser extension's.
export const withdrawFailure = () => shown()?.remove();

export function showFailure(reason) {
  if (shown()) return; // the first failure is the cause
  const title = element("h1", "Brink could not start");
  title.id = "start-failure-title";
  let advice = "Check your connection, then try again.";
  if (!navigator.onLine) advice = "You are offline, and Brink is not yet stored on this device.";
  if (!globalThis.WebAssembly)
    advice = "Update the browser, or let this site out of Lockdown Mode.";
  const retry = element("button", "Try again");
  retry.addEventListener("click", update);
  const dialog = element("dialog", "");
  dialog.className = "start-failure";
  dialog.setAttribute("role", "alertdialog");
  dialog.setAttribute("aria-labelledby", title.id);
  dialog.append(
    title,
    element("p", `${advice} Your saved games are untouched.`),
    element(
      "pre",
      String(reason?.message ?? reason)
        .trim()
        .slice(-400),
    ),
    retry,
  );
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  document.body.append(dialog);
  dialog.showModal();
}
