// The lab's address: the browser does the percent-coding, and reads the JSON in it.

import { provide } from "../js/bridge.js";

const LONGEST_QUERY = 20_000;

function addressOf({ path, query }) {
  const written = query.map(([name, value]) => [
    name,
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
  return path + new URLSearchParams(written);
}

function option(text) {
  // Half an emoji cannot cross to Python.
  const whole = (_, value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
  try {
    return JSON.parse(text, whole);
  } catch {
    return text; // a bare word, such as sliding
  }
}

provide("lab.address", addressOf);

provide("lab.show_address", (parts) => {
  if (location.hash.startsWith("#/lab")) history.replaceState(null, "", addressOf(parts));
  return location.hash;
});

provide("lab.read_query", (query) => {
  if (query.length > LONGEST_QUERY) throw new Error("it is too long");
  const found = { values: {}, a: {}, b: {} };
  for (const [name, text] of new URLSearchParams(query)) {
    if (/^[ab]\./.test(name)) found[name[0]][name.slice(2)] = option(text);
    else found.values[name] = text;
  }
  return found;
});
