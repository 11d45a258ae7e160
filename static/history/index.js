import { download } from "../files/files.js";
import { provide } from "../js/bridge.js";
import { store } from "../js/store.js";
import { markdownOf } from "./markdown.js";

provide("history.top", () => {
  scrollTo(0, 0);
});

/** When each scene's last entry was made. */
provide("history.times", (prefixes) =>
  Promise.all(
    prefixes.map(async (prefix) => Number((await store.recent({ prefix, count: 1 }))[0]?.at) || 0),
  ),
);

/** Entries without their changes and dice, which are most of their bulk and make no words. */
provide("history.entries", async (query) =>
  (await store.list(query)).map(([, entry]) => ({ ...entry, changes: [], dice: [], waiting: [] })),
);

let lines = []; // newest first

provide("journal.begin", () => {
  lines = [];
});
provide("journal.prepend", (earlier) => {
  lines.push(...earlier);
});
provide("journal.download", ({ title, name }) => {
  download(name, new Blob(markdownOf(title, lines.reverse()), { type: "text/markdown" }));
  lines = [];
});
