// A link's payload: JSON, compressed with zlib, in URL-safe base64.

import { readJson, refusal } from "../files/json.js";
import { provide } from "../js/bridge.js";

const LONGEST = 64_000; // characters of payload
const LARGEST = 500_000; // bytes of JSON
const DAMAGED = "It is cut off or mistyped. Ask for it again.";

const sortedKeys = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

provide("travel.pack", async (parcel) => {
  const json = new Blob([JSON.stringify(parcel, sortedKeys)]);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) =>
    String.fromCharCode(byte),
  );
  return btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
});

provide("travel.is_local", () => ["", "localhost", "127.0.0.1"].includes(location.hostname));

async function inflated(payload) {
  // A chat or a mail may wrap a link, or run the sentence's punctuation into it.
  const [base64] = decodeURIComponent(payload)
    .replace(/\s/g, "")
    .match(/^[\w-]*/);
  const text = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]);
  const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  for (let size = 0; size <= LARGEST;) {
    const { done, value } = await reader.read();
    if (done) break;
    parts.push(value);
    size += value.length;
  }
  return new Blob(parts);
}

provide("travel.unpack", async (payload) => {
  if (payload.length > LONGEST) throw refusal("It is longer than any character’s link.");
  const json = await inflated(payload).catch(() => Promise.reject(refusal(DAMAGED)));
  return readJson(json, LARGEST);
});
