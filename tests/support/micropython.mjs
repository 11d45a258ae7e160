// Runs one test file on the MicroPython that the page ships: node micropython.mjs WASM FILE

import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { loadMicroPython } from "../../web/node_modules/@micropython/micropython-webassembly-pyscript/micropython.mjs";

const root = join(import.meta.dirname, "..", "..");
const [url, testFile] = process.argv.slice(2);
const python = await loadMicroPython({ url });

function copy(from, to) {
  python.FS.mkdirTree(to);
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), `${to}/${entry.name}`];
    if (entry.isFile()) python.FS.writeFile(target, readFileSync(source));
    else if (entry.name !== "__pycache__") copy(source, target);
  }
}

copy(join(root, "rules"), "/lib/rules");
copy(join(root, "web", "app"), "/lib/app");
copy(join(root, "tests", "rules"), "/lib");
copy(dirname(testFile), "/lib");
python.FS.writeFile("/lib/pytest.py", readFileSync(join(import.meta.dirname, "tiny_pytest.py")));

// One call per case, because MicroPython collects garbage only on returning to JavaScript.
const pytest = python.pyimport("pytest");
const count = pytest.collect(basename(testFile, ".py"));
let failed = 0;
for (let index = 0; index < count; index++) failed += pytest.run(index) ? 0 : 1;
console.log(`${count - failed} of ${count} passed on MicroPython`);
process.exitCode = failed || !count ? 1 : 0;
