// Small things kept in localStorage. None is part of a game, so losing them is harmless.

function write(name, text) {
  try {
    if (text === null) localStorage.removeItem(`brink:${name}`);
    else localStorage.setItem(`brink:${name}`, text);
  } catch {
    // Full or blocked storage is reported when a game cannot be saved.
  }
}

export function preference(name) {
  try {
    return JSON.stringify(JSON.parse(localStorage.getItem(`brink:prefer:${name}`)));
  } catch {
    return "null";
  }
}

export function prefer(name, text) {
  write(`prefer:${name}`, text);
  if (name !== "theme") return;
  // The early script reads this one before the first paint.
  const theme = JSON.parse(text);
  write("theme", theme);
  document.documentElement.dataset.theme = theme ?? "";
}

let screen = null;
let timer;

function writeScreen() {
  if (!screen) return;
  const isHome = (location.hash || "#/") === "#/" && !screen.querySelector("dialog, .toast");
  const html = isHome && screen.innerHTML;
  if (html) write(`screen:${location.pathname}`, JSON.stringify({ hash: "#/", html }));
  screen = null;
}

addEventListener("pagehide", writeScreen);

/** The next visit shows this while Python starts. */
export function rememberScreen(root) {
  screen = root;
  clearTimeout(timer);
  timer = setTimeout(writeScreen, 500);
}
