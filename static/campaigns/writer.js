// Makes a backup from stored rows. They stay text, and never cross to Python.

import { hasFailed, listRows } from "../js/store.js";
import { sealedWith } from "./seal.js";

const SLICE = 500;

/** The head, and the records as they were when it was written. */
async function snapshot(keys) {
  const readHead = async () =>
    (await listRows({ prefix: keys.head })).find(({ key }) => key === keys.head)?.text ?? "null";
  for (;;) {
    const head = await readHead();
    const records = await listRows({ prefix: keys.records });
    if (head === (await readHead())) return { head, records };
  }
}

/** Yields how far it has come, and returns the file. A row that is not JSON goes in as a string. */
export async function* writeBackup({ keys, format, isRescue }) {
  let isWhole = true;
  function read(text) {
    try {
      return [text, JSON.parse(text)];
    } catch {
      isWhole = false;
      return [JSON.stringify(String(text)), null];
    }
  }

  const stored = await snapshot(keys);
  const [headText, head] = read(stored.head);
  const parts = [`{"brink":"backup","format":${Math.max(format, head?.format | 0)},`];
  parts.push(`"head":${headText},\n`);
  const records = {};
  // While play is unsaved, another tab may have changed stored records. The log is enough.
  const hasRecords = isRescue || !hasFailed;
  if (hasRecords) {
    const lines = stored.records.map((row) => {
      const key = row.key.slice(keys.records.length);
      const [text, record] = read(row.text);
      records[key] = record;
      return `\n${JSON.stringify(key)}:${text}`;
    });
    parts.push(`"records":{${lines}\n},\n`);
  }

  parts.push('"entries":[');
  let seal = sealedWith(0, [head, records]);
  let count = 0;
  // Entries never change, so play can go on meanwhile. A rescue takes every row that there is.
  const last = !isRescue && Number.isInteger(head?.n) ? head.n : Infinity;
  for (let after; count < last;) {
    const query = { prefix: keys.entries, after, count: Math.min(SLICE, last - count) };
    const rows = await listRows(query);
    if (!rows.length) break;
    const lines = rows.map((row) => {
      const [text, entry] = read(row.text);
      seal = sealedWith(seal, entry);
      isWhole &&= entry?.n === count + 1;
      return `${count++ ? "," : ""}\n${text}`;
    });
    parts.push(new Blob(lines));
    after = rows.at(-1).key;
    yield [count, Math.max(count, head?.n | 0)];
  }
  isWhole &&= count === head?.n;
  parts.push(isWhole && hasRecords && !isRescue ? `\n],\n"seal":${seal}}\n` : "\n]}\n");
  return { file: new Blob(parts, { type: "application/json" }), whole: isWhole };
}
