// Starts the bridge and PyScript side by side.

import { hooks } from "@pyscript/core";
import { bridge, notify, provide, ready, start } from "../js/bridge.js";
import { load, unpackFirstWheel } from "./features.js";
import { collectInPauses } from "./garbage.js";
import { keepOffline } from "./offline.js";
import { site } from "./site.js";
import { update } from "./update.js";

const early = globalThis.brinkStart;
globalThis.brink = bridge;
provide("load", load);
provide("release", async () => site.release);
provide("update", update);

hooks.main.onReady.add(({ interpreter, io, type }) => {
  if (type === "mpy") collectInPauses(interpreter);
  unpackFirstWheel(interpreter.FS);
  // PyScript reports an exception in the page's script here, and nowhere else.
  const { stderr } = io;
  io.stderr = (output) => {
    if (output instanceof Error) early.fail(output);
    stderr(output);
  };
  ready.then(() => Object.assign(io, { stderr }));
});

start(early.tap); // the bridge hears later taps itself
ready.then(() => {
  early.stopWatching();
  keepOffline(() => notify({ do: "update_ready" }));
});
