// Bundles PyScript from its sources without the parts that Brink never starts: the editor and
// terminal plugins, workers, TOML and zip readers, and the lists of installable packages.

import { readFileSync } from "node:fs";

const unused = (what) => `() => { throw new Error("Brink's PyScript is built without ${what}."); }`;

// With `interpreter`, that module is bundled in place of the one at the configured address.
export function leanPyScript({ importsPyScript, interpreter }) {
  const replacements = {
    "@pyscript/core/src/plugins.js": "export default {};",
    "@pyscript/core/src/plugins/codemirror.js": "export default null;",
    "@pyscript/core/src/plugins/donkey.js": `export default ${unused("workers")};`,
    "polyscript/esm/worker/class.js": `export default () => ${unused("workers")};`,
    "polyscript/esm/interpreter/_nativefs.js": "export const initializeNativeFS = () => null;",
    // This readies the workers' hooks with `Function(text)`, which would need 'unsafe-eval'.
    "polyscript/esm/worker/hook.js": "export default class {}",
    "polyscript/esm/3rd-party.js": `export const toml = ${unused("archives or TOML")}, zip = toml;`,
    "polyscript/esm/interpreter/pyodide_graph.js": "export default {};",
    "polyscript/esm/python/mip.js": 'export default "";',
  };
  // The `pyscript` Python package is compiled from source at every start, so it costs time too.
  if (!importsPyScript) {
    replacements["@pyscript/core/src/stdlib.js"] = 'export const stdlib = "", optional = "";';
  }
  if (interpreter) {
    replacements["polyscript/esm/interpreters.js"] = (source) =>
      source.replace(
        "import(/* webpackIgnore: true */url)",
        `import(${JSON.stringify(interpreter)})`,
      );
  }
  return {
    name: "lean-pyscript",
    setup(plugin) {
      const left = new Set(Object.keys(replacements));
      plugin.onLoad({ filter: /pyscript|polyscript/ }, ({ path }) => {
        const name = path.replaceAll("\\", "/").split("node_modules/").at(-1);
        left.delete(name);
        const change = replacements[name];
        if (!change) return undefined;
        return { contents: change.call ? change(readFileSync(path, "utf8")) : change };
      });
      plugin.onEnd(({ errors }) => ({
        errors: (errors.length ? [] : [...left]).map((name) => ({
          text: `PyScript no longer imports ${name}.`,
        })),
      }));
    },
  };
}
