// MicroPython's loader is published as an Emscripten debugging build. These changes give what a
// release build has.

import { trim } from "./trim.js";

export const LOADER = "@micropython/micropython-webassembly-pyscript/micropython.mjs";

export const leanMicroPython = () =>
  trim({
    [LOADER]: [
      // `relink.js` has moved these into the wasm.
      [/invoke_[iv]+:function\(.*?_setThrew\(1,0\)\}\},?/g, ""],
      [/function assert\(condition,text\)\{[^}]*\}/, "function assert(){}"],
      [/return assert\(func\),\(\.\.\.args\)=>.*?func\(\.\.\.args\)\)\}/, "return func}"],
      // Each import first looks for files that are not there, and each miss recorded a stack trace.
      [
        /ErrnoError:class extends Error\{.*?break\}\}\}/,
        'ErrnoError:class{name="ErrnoError";constructor(errno){this.errno=errno}}',
      ],
      // Hundreds of names, each defined only to explain that it is not exported.
      [/\["writeI53ToI64",.*?\]\.forEach\(unexportedRuntimeSymbol\);/, ""],
      // It also runs under Node, and carries code for that.
      [/"object"==typeof process&&/g, "false&&"],
      [/globalThis\.process/g, "undefined"],
    ],
  });
