// The part of the build that needs Node: bundles scripts and styles, and draws the first screen.
// Reads a JSON request on standard input and answers in JSON on standard output.

import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { text } from "node:stream/consumers";
import { build } from "esbuild";
import { LOADER, leanMicroPython } from "./lean-micropython.js";
import { leanPyScript } from "./lean-pyscript.js";

const web = join(import.meta.dirname, "..");
const root = join(web, "..");
const at = (...path) => join(root, "static", ...path);
const request = JSON.parse(await text(process.stdin));
const packages = new Set();

async function bundle(options) {
  const result = await build({
    absWorkingDir: root,
    nodePaths: [join(web, "node_modules")],
    preserveSymlinks: true,
    outdir: "assets",
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    legalComments: "none", // they are gathered in notices.txt
    target: ["chrome111", "firefox121", "safari16.4"],
    metafile: true,
    write: false,
    logLevel: "warning",
    ...options,
  });
  for (const output of Object.values(result.metafile?.outputs ?? {})) {
    for (const [input, { bytesInOutput }] of Object.entries(output.inputs)) {
      const folder = input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
      if (folder && bytesInOutput) packages.add(folder);
    }
  }
  return result;
}

const textOf = async (options) => (await bundle(options)).outputFiles[0].text.trim();

// `brink:features` maps a feature's name to a function that imports its script.
const featureScripts = {
  name: "features",
  setup(plugin) {
    const lines = request.features
      .filter((name) => existsSync(at(name, "index.js")))
      .map((name) => `${name}: () => import("./${name}/index.js")`);
    plugin.onResolve({ filter: /^brink:features$/ }, ({ path }) => ({ path, namespace: "made" }));
    plugin.onLoad({ filter: /./, namespace: "made" }, () => ({
      contents: `export default {${lines}}`,
      resolveDir: at(),
    }));
  },
};

const nodeOnly = ["node:module", "fs", "path", "url"];
const boot = { entryPoints: [at("boot", "boot.js")] };

function standalone() {
  const interpreter = at("boot", "standalone-interpreter.js");
  const plugins = [featureScripts, leanPyScript({ ...request, interpreter }), leanMicroPython()];
  return textOf({ ...boot, plugins, external: nodeOnly });
}

async function scripts() {
  const { outputFiles, metafile } = await bundle({
    ...boot,
    plugins: [featureScripts, leanPyScript(request)],
    splitting: true,
    entryNames: "[name]-[hash]",
    chunkNames: "[hash]",
  });
  const entry = Object.keys(metafile.outputs).find((path) => path.startsWith("assets/boot-"));
  const first = new Set([entry]);
  for (const path of first) {
    for (const each of metafile.outputs[path].imports) {
      if (each.kind === "import-statement") first.add(each.path);
    }
  }
  const files = outputFiles.map((file) => [`assets/${basename(file.path)}`, file.text]);
  return { files: Object.fromEntries(files), first: [...first] };
}

async function styles() {
  const styled = request.features.filter((name) => existsSync(at(name, "style.css")));
  const one = async (name) => [name, await textOf({ entryPoints: [at(name, "style.css")] })];
  return Object.fromEntries(await Promise.all(styled.map(one)));
}

async function firstScreen() {
  const contents = `
    import { render } from "preact-render-to-string";
    import { toNode } from "./js/tree.js";
    export default (tree) => render(toNode(tree));`;
  const code = await textOf({ stdin: { contents, resolveDir: at() }, metafile: false });
  const module = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  return module.default(request.firstScreen);
}

const jobs = {
  scripts: scripts(),
  standalone: standalone(),
  styles: styles(),
  html: firstScreen(),
  css: textOf({
    stdin: {
      contents: '@import "./css/main.css"; @import "./boot/failure.css";',
      loader: "css",
      resolveDir: at(),
    },
  }),
  early: textOf({ entryPoints: [at("boot", "early.js")], format: "iife" }),
  micropython: textOf({
    entryPoints: [join(web, "node_modules", LOADER)],
    plugins: [leanMicroPython()],
    external: nodeOnly,
  }),
};

try {
  const answers = await Promise.all(Object.entries(jobs).map(async ([k, job]) => [k, await job]));
  console.log(JSON.stringify({ ...Object.fromEntries(answers), packages: [...packages] }));
} catch (error) {
  if (!error.errors) console.error(error); // esbuild has already printed its own
  process.exit(1);
}
