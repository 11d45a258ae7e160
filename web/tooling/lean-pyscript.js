// PyScript is bundled from its sources without the parts that Brink never starts: the editor and
// terminal plugins, workers, TOML and zip readers, and the lists of installable packages.

import { trim } from "./trim.js";

const unused = (what) => `() => { throw new Error("Brink's PyScript is built without ${what}."); }`;

// With `interpreter`, that module is bundled in place of the one at the configured address.
export function leanPyScript({ importsPyScript, interpreter }) {
  const changes = {
    "@pyscript/core/src/plugins.js": "export default {};",
    "@pyscript/core/src/plugins/codemirror.js": "export default null;",
    "@pyscript/core/src/core.js": [[/import\([^)]*donkey\.js"\)/, `(${unused("workers")})()`]],
    // This opens a database as it loads, which fails the start where storage is blocked.
    "@pyscript/core/src/fs.js": [["new IDBMap(NAMESPACE)", "null"]],
    "polyscript/esm/worker/class.js": `export default () => ${unused("workers")};`,
    // This readies the workers' hooks with `Function(text)`, which would need 'unsafe-eval'.
    "polyscript/esm/worker/hook.js": "export default class {}",
    "polyscript/esm/3rd-party.js": `export const toml = ${unused("archives or TOML")}, zip = toml;`,
    "polyscript/esm/interpreter/_nativefs.js": "export const initializeNativeFS = () => null;",
    "polyscript/esm/interpreter/pyodide.js": [
      [/await import\([^)]*graph\.js'\)/, "{ default: {} }"],
    ],
    "polyscript/esm/python/mip.js": 'export default "";',
    // Its observer would search each node that a screen adds, for Python scripts and handlers.
    "polyscript/esm/index.js": [["if (!alreadyLive)", "if (false)"]],
  };
  // The `pyscript` Python package is compiled from source at every start, so it costs time too.
  if (!importsPyScript) {
    changes["@pyscript/core/src/stdlib.js"] = 'export const stdlib = "", optional = "";';
  }
  if (interpreter) {
    changes["polyscript/esm/interpreters.js"] = [
      ["import(/* webpackIgnore: true */url)", `import(${JSON.stringify(interpreter)})`],
    ];
  }
  return trim(changes);
}
