// The interpreter of brink.html, which can fetch nothing from beside itself.

import { loadMicroPython as load } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";
import { site } from "./site.js";

export const loadMicroPython = (options) => load({ ...options, url: site.wasm });
