// The bridge between Python and the browser. Only JSON text crosses it.

import { render } from "preact";
import { stayAwake } from "./awake.js";
import { listenForTaps } from "./events.js";
import { keepingFocus } from "./focus.js";
import { prefer, preference, rememberScreen } from "./local.js";
import { openStore, store, whenSafe } from "./store.js";
import { toNode } from "./tree.js";

const root = document.getElementById("app");
const functions = new Map();
const queued = [];
let isListening = false;
let markReady;
let frame = null;
let lastId = 0;
/** When Python was last given anything to do. */
export let notifiedAt = 0;

export const ready = new Promise((resolve) => {
  markReady = resolve;
});

/** Lets Python await `fn` by name. */
export function provide(name, fn) {
  functions.set(name, fn);
}

/** Hands Python an action. */
export function notify(message) {
  if (!isListening) {
    queued.push(message);
    return;
  }
  notifiedAt = performance.now();
  try {
    bridge.python(JSON.stringify(message));
  } catch (error) {
    console.error(error);
    const lastLine = String(error.message).trim().split("\n").pop();
    if (message.do !== "fault") notify({ do: "fault", message: lastLine });
  }
}

function paint() {
  if (!frame) return;
  const { node, title, awake, remember } = frame;
  frame = null;
  keepingFocus(() => render(node, root));
  if (document.title !== title) document.title = title;
  stayAwake(awake);
  if (remember) rememberScreen(root);
  performance.clearMarks("brink:drawn");
  performance.mark("brink:drawn");
  if (markReady) {
    delete document.documentElement.dataset.elsewhere;
    delete document.documentElement.dataset.tapped;
    performance.mark("brink:ready");
    markReady();
    markReady = null;
    setTimeout(notify, 50, { do: "started", hash: location.hash });
  }
}

export const bridge = {
  python: null,
  listening() {
    // Not from inside Python's own call.
    queueMicrotask(() => {
      isListening = true;
      notify({ do: "route", hash: location.hash });
      for (const message of queued.splice(0)) notify(message);
    });
  },
  call(reply, name, argument) {
    const answer = async () => functions.get(name)(JSON.parse(argument));
    answer().then(
      (value) => notify({ reply, value }),
      (error) => notify({ reply, error: [error.name, error.message] }),
    );
  },
  draw(text) {
    const { tree, ...rest } = JSON.parse(text);
    frame = { node: toNode(tree), ...rest };
    // An action is stored before it is shown.
    whenSafe().then(paint);
  },
  randomByte: () => crypto.getRandomValues(new Uint8Array(1))[0],
  newId() {
    lastId = Math.max(lastId + 1, Date.now());
    const [random] = crypto.getRandomValues(new Uint32Array(1));
    return lastId.toString(36).padStart(9, "0") + random.toString(36).slice(-5);
  },
  // MicroPython changes the case of ASCII only.
  folded: (text) =>
    text
      .toLowerCase()
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, ""),
  preference,
  prefer,
};

// A message, unlike a timer, is not delayed; input still gets in between two of them.
const { port1, port2 } = new MessageChannel();
const pausing = [];
port1.onmessage = () => pausing.shift()();

function nextTask() {
  port2.postMessage(0);
  return new Promise((resolve) => pausing.push(resolve));
}

const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
provide("pause", (ms) => (ms ? after(ms) : nextTask()));
provide("painted", async () => {
  await whenSafe();
  // A hidden tab has no frames.
  await Promise.race([new Promise(requestAnimationFrame), after(100)]);
  await nextTask();
});
provide("go", (address) => {
  location.hash = address;
});
for (const [name, fn] of Object.entries(store)) provide(`store.${name}`, fn);

export function start(earlyTap) {
  openStore((written) => notify({ do: "stored_elsewhere", ...written }));
  listenForTaps(notify);
  addEventListener("hashchange", () => {
    notify({ do: "route", hash: location.hash });
    scrollTo(0, 0);
  });
  if (earlyTap) notify(earlyTap);
}
