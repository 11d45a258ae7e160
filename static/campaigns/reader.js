// Holds a backup while Python checks it a slice at a time, and then stores it.

import { checkValue, parseJson } from "../files/json.js";
import {
  listRows,
  opening,
  startWriting,
  store,
  tellOtherTabs,
  whenStored,
  within,
} from "../js/store.js";
import { sealedWith } from "./seal.js";

const SLICE = 500;
const isObject = (value) => value?.constructor === Object;

function holds({ text }, value) {
  try {
    return (
      text === JSON.stringify(value) || sealedWith(0, JSON.parse(text)) === sealedWith(0, value)
    );
  } catch {
    return false; // a damaged row
  }
}

export class Backup {
  static async from(blob, limit) {
    return Object.assign(new Backup(), { file: await parseJson(blob, limit) });
  }

  /** The file without what its entries and records hold. */
  outline() {
    if (!isObject(this.file)) return { outline: null };
    const { entries, records } = this.file;
    const outline = { ...this.file };
    if (Array.isArray(entries)) outline.entries = [];
    if (isObject(records)) outline.records = {};
    checkValue(outline);
    return { outline, count: entries?.length };
  }

  /** Yields how far it has come, and returns whether the seal holds. */
  async *inspect() {
    const { head, records, entries, seal } = this.file;
    checkValue(records, 1);
    let found = sealedWith(0, [head, records]);
    for (let index = 0; index < entries.length; index++) {
      checkValue(entries[index], 2);
      found = sealedWith(found, entries[index]);
      if (index % SLICE === 0) yield [index, entries.length];
    }
    return Boolean(records) && found === seal;
  }

  /** Yields how far it has come, and returns whether a stored campaign of `n` entries is the file,
   * or as much of its log as both have. */
  async *compare({ keys, n }) {
    const { entries, records } = this.file;
    const shared = Math.min(n, entries.length);
    for (let done = 0, after; done < shared;) {
      const count = Math.min(SLICE, shared - done);
      const rows = await listRows({ prefix: keys.entries, after, count });
      if (!rows.length || !rows.every((row) => holds(row, entries[done++]))) return false;
      after = rows.at(-1).key;
      yield [done, shared];
    }
    if (n !== entries.length) return true;
    const rows = await listRows({ prefix: keys.records });
    const areStored = (all) =>
      rows.length === Object.keys(all).length &&
      rows.every((row) => holds(row, all[row.key.slice(keys.records.length)]));
    return [records, this.rebuilt].filter(Boolean).some(areStored);
  }

  entries = ([from, to]) => this.file.entries.slice(from, to);
  keys = () => Object.keys(this.file.records ?? {});
  records = (keys) => keys.map((key) => this.file.records[key] ?? null);

  /** Takes records that Python has rebuilt from the log, in place of the file's. */
  amend(records) {
    this.rebuilt = Object.assign(this.rebuilt ?? {}, records);
  }

  /** As `app/saves.py` lays rows out. */
  *#rows({ keys, head, from, put }) {
    const row = (key, value) => ({ key, text: JSON.stringify(value) });
    for (let n = from; n <= head.n; n++) {
      const entry = this.file.entries[n - 1];
      const number = String(n).padStart(9, "0");
      const scene = entry.scene && { scene: `${keys.scenes}${entry.scene}/${number}` };
      yield { ...row(keys.entries + number, entry), ...scene };
    }
    for (const [key, record] of Object.entries(this.rebuilt ?? this.file.records)) {
      yield row(keys.records + key, record);
    }
    for (const { key, value } of [{ key: keys.head, value: head }, ...put]) yield row(key, value);
  }

  async #write(rows, plan, onProgress) {
    rows.delete(within(plan.keys.records));
    let count = 0;
    for (const row of this.#rows(plan)) {
      const request = row.key.startsWith(plan.keys.entries) ? rows.add(row) : rows.put(row);
      if (++count % SLICE) continue;
      await new Promise((resolve) => request.addEventListener("success", resolve));
      if (!onProgress(count)) throw new DOMException("Cancelled.", "AbortError");
    }
  }

  /** One transaction: a closed tab, a full disk or `onProgress` returning false leaves no trace. */
  async store(plan, onProgress) {
    await whenStored();
    const database = await opening().catch(() => null);
    // With storage blocked, the campaign can still be played from memory.
    if (!database) return store.write({ put: [...this.#rows(plan)] }).catch(() => {});
    const { transaction, table, ended } = startWriting(database);
    // If the browser aborts it, `ended` says why, and `#write` may never return.
    let failure;
    this.#write(table, plan, onProgress).catch((error) => {
      failure = error;
      transaction.abort();
    });
    const error = await ended;
    if (error) throw failure ?? error;
    tellOtherTabs([plan.campaign], plan.campaign);
  }
}
