// A button marked `data-names` makes something new, whose name is the next thing to type.

const names = () =>
  [...document.querySelectorAll("input[data-act]")].filter(
    (field) => JSON.parse(field.dataset.act).path?.at(-1) === "name",
  );

let known;

const watcher = new MutationObserver(() => {
  const fresh = names().find(({ id }) => !known.has(id));
  if (!fresh) return;
  watcher.disconnect();
  fresh.focus();
});

function watchForName({ target }) {
  watcher.disconnect();
  if (!target.closest("[data-names]")) return;
  known = new Set(names().map(({ id }) => id));
  watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ["id"] });
}

// Ahead of the tap's own redraw.
addEventListener("click", watchForName, { capture: true });
