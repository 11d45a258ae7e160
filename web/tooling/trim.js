// An esbuild plugin that changes files of npm packages as they are bundled. Each change is a
// file's whole new text, or a list of [pattern, replacement]. If an upgrade leaves one with nothing
// to change, the build fails.

import { readFileSync } from "node:fs";

function edit(path, edits) {
  let source = readFileSync(path, "utf8");
  for (const [pattern, replacement] of edits) {
    const edited = source.replace(pattern, () => replacement);
    if (edited === source) throw new Error(`${path} no longer contains ${pattern}`);
    source = edited;
  }
  return source;
}

export const trim = (changes) => ({
  name: "trim",
  setup(plugin) {
    const left = new Set(Object.keys(changes));
    plugin.onLoad({ filter: /node_modules/ }, ({ path }) => {
      const name = path.replaceAll("\\", "/").split("node_modules/").at(-1);
      if (!(name in changes)) return undefined;
      left.delete(name);
      const change = changes[name];
      return { contents: Array.isArray(change) ? edit(path, change) : change };
    });
    plugin.onEnd(({ errors }) => ({
      errors: errors.length ? [] : [...left].map((name) => ({ text: `Nothing imports ${name}.` })),
    }));
  },
});
