// JSON from outside. The browser reads it, because MicroPython's reader lets mistakes through.

const DEEPEST = 32;

export const refusal = (message) => new DOMException(message, "Refused");

/** Refuses what could not cross to Python. */
export function checkValue(value, depth = 0) {
  if (typeof value === "string" && !value.isWellFormed()) {
    throw refusal("It holds half of an emoji or another broken character.");
  }
  if (typeof value !== "object" || value === null) return;
  if (depth === DEEPEST) throw refusal(`It is nested more than ${DEEPEST} levels deep.`);
  for (const name in value) {
    checkValue(name);
    checkValue(value[name], depth + 1);
  }
}

/** The value in a file, unchecked. `limit` is in bytes. */
export async function parseJson(blob, limit) {
  if (blob.size > limit) {
    const size = limit < 1e6 ? `${limit / 1e3} kB` : `${limit / 1e6} MB`;
    throw refusal(`It is larger than the limit of ${size}.`);
  }
  const bytes = await blob.arrayBuffer();
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes).trim();
  } catch {
    throw refusal("It is not UTF-8 text. If an editor changed that, save it again as UTF-8.");
  }
  if (!text) throw refusal("It is empty.");
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.startsWith("{")) throw refusal("It is not a JSON file.");
    throw refusal(`It is cut off or damaged: ${error.message.toWellFormed()}.`);
  }
}

export async function readJson(blob, limit) {
  const value = await parseJson(blob, limit);
  checkValue(value);
  return value;
}
