// Brings in what a Python module needs before it can be imported: wheels, a script, a style sheet.

import scripts from "brink:features";
import { unzipSync } from "fflate";
import { site } from "./site.js";

let files; // the interpreter's file system
let home; // the folder that it imports from

export function unpackFirstWheel(fileSystem) {
  files = fileSystem;
  home = files.cwd();
  unpack(files.readFile("first.whl"));
  files.unlink("first.whl");
}

function unpack(wheel) {
  const modules = unzipSync(wheel, { filter: ({ name }) => !name.includes(".dist-info/") });
  for (const [name, content] of Object.entries(modules)) {
    const path = `${home}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, content, { canOwn: true });
  }
}

async function addWheel(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not download ${url} (${response.status})`);
  unpack(new Uint8Array(await response.arrayBuffer()));
}

function addStyle(href) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new Error(`Could not download ${href}`));
    };
  });
}

const started = new Map();

// A failure is forgotten, so that the next try downloads again.
function once(add, url) {
  if (!started.has(url)) {
    const forget = (error) => {
      started.delete(url);
      throw error;
    };
    started.set(url, add(url).catch(forget));
  }
  return started.get(url);
}

export async function load(moduleName) {
  const [wheels, features] = site.needs[moduleName] ?? [[], []];
  await Promise.all([
    ...wheels.map((name) => once(addWheel, site.wheels[name])),
    ...features.map((name) => site.styles[name] && once(addStyle, site.styles[name])),
    ...features.map((name) => scripts[name]?.()),
  ]);
  return null;
}
