// IndexedDB as rows of JSON text under string keys. `app/saves.py` decides what the rows are.
//
// Rows that could not be written stay in memory, where reads find them, and every later write
// tries them again. So play goes on when storage is full or blocked.

import { openDB, unwrap } from "idb";
import { leaveBehind, leftBehind, sortOut, whenLeftBehind } from "./leftovers.js";

export const ROWS = "rows";
export const unsaved = new Map();
let database = null;
let channel;
let writing = Promise.resolve();
let writes = 0;
let overtaken = 0;
let isLeftBehind = false;
export let hasFailed = false;

export async function opening() {
  const upgrade = (db) =>
    db.createObjectStore(ROWS, { keyPath: "key" }).createIndex("scene", "scene");
  const terminated = () => {
    database = null;
  };
  database ??= await openDB("brink", 1, { upgrade, terminated });
  return database;
}

export function tellOtherTabs(campaigns, current = null) {
  const written = { campaigns, current };
  channel.postMessage(written);
  return written;
}

const leaveUnsaved = () => leaveBehind([...unsaved.values()]);

export function openStore(onWrittenElsewhere) {
  writing = opening()
    .then(recover)
    .catch(() => {});
  channel = new BroadcastChannel("brink");
  const hear = async (written) => {
    // Rows that this tab could not store would hide what has been stored since.
    if (hasFailed) await dropArrived().catch(() => {});
    onWrittenElsewhere(written);
  };
  channel.onmessage = ({ data }) => hear(data);
  whenLeftBehind(() => writing.then(() => collect(hear)).catch(() => {}));
  addEventListener("beforeunload", (event) => hasFailed && event.preventDefault());
}

const storedRow = async (key) => (await opening()).get(ROWS, key);

/** At the start, other tabs' rows become this one's, so that they are seen even with no room. */
async function recover() {
  for (const [rows, forget] of leftBehind()) {
    const { arrived, due } = await sortOut(rows, (key) => unsaved.get(key) ?? storedRow(key));
    for (const row of due) unsaved.set(row.key, row);
    forget();
    leaveUnsaved();
    announce(arrived);
  }
  if (!unsaved.size) return;
  writes += 1;
  await attempt(overtaken);
}

/** Stores the last actions of a tab that has closed, before this one plays on without them. */
async function collect(onWritten) {
  for (const [rows, forget] of leftBehind()) {
    const { arrived, due } = await sortOut(rows, storedRow);
    if (due.length) await commit(due);
    forget();
    // A transaction can outlive its tab, which then tells nobody.
    await onWritten(announce([...arrived, ...due]));
  }
}

function drop(rows) {
  for (const row of rows) if (unsaved.get(row.key) === row) unsaved.delete(row.key);
}

/** Lets go of the rows that another tab has stored for this one, and returns them. */
async function dropArrived() {
  const { arrived } = await sortOut([...unsaved.values()], storedRow);
  drop(arrived);
  leaveUnsaved();
  hasFailed &&= unsaved.size > 0;
  return arrived;
}

/** Resolves once every write so far has ended. */
export async function whenStored() {
  while (writes) await writing;
}

/** Resolves once closing the tab would lose no action, or nothing more can be done about that. */
export const whenSafe = async () => isLeftBehind || whenStored();

/** A bare transaction, and its error or null once it has ended.
 *
 * Only its end can be waited for: when the disk is full, Chromium leaves some requests unanswered.
 */
export function startWriting(db) {
  const transaction = unwrap(db).transaction(ROWS, "readwrite");
  const ended = new Promise((resolve) => {
    transaction.oncomplete = () => resolve(null);
    transaction.onabort = () => resolve(transaction.error ?? new DOMException("", "AbortError"));
  });
  return { transaction, table: transaction.objectStore(ROWS), ended };
}

async function commit(rows) {
  const { transaction, table, ended } = startWriting(database ?? (await opening()));
  try {
    for (const { isNew, ...row } of rows) {
      if (row.text === null) table.delete(row.key);
      else table[isNew ? "add" : "put"](row);
    }
    // At once, not when this task ends: the tab may be about to close.
    transaction.commit();
  } catch (error) {
    transaction.abort();
    throw error;
  }
  const error = await ended;
  if (error) throw error;
}

/** Tells the other tabs of stored rows, and returns the message. */
function announce(rows) {
  const current = rows.find(({ key }) => key === "current")?.text;
  const heads = rows.filter(({ key }) => key.startsWith("head/"));
  return tellOtherTabs(
    heads.map(({ key }) => key.slice(5)),
    current && JSON.parse(current),
  );
}

async function flush() {
  const rows = [...unsaved.values()];
  try {
    await commit(rows);
    drop(rows);
    announce(rows);
  } catch (error) {
    if (error.name !== "ConstraintError") throw error;
    // The entries in the way may be this tab's own, which another has stored for it.
    await dropArrived();
    if (rows.every((row) => !row.isNew || unsaved.has(row.key))) throw error;
    await flush();
  }
}

async function attempt(epoch) {
  try {
    if (epoch === overtaken) await flush();
    hasFailed = false;
  } catch (error) {
    // After an earlier failure the rows in memory are the only copy of that play: keep them.
    if (error.name !== "ConstraintError" || hasFailed) {
      hasFailed = true;
      if (error.name === "InvalidStateError") database = null;
      throw error;
    }
    unsaved.clear();
    overtaken += 1;
  } finally {
    writes -= 1;
    if (!unsaved.size) leaveUnsaved();
  }
  if (epoch !== overtaken) throw new DOMException("Another tab wrote first.", "Overtaken");
}

export const within = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
const parsed = (row) => (row?.text == null ? null : JSON.parse(row.text));

async function reading() {
  await writing;
  return (database ?? (await opening().catch(() => null)))?.transaction(ROWS).store;
}

function withUnsaved(rows, field, range) {
  const merged = new Map(rows.map((row) => [row.key, row]));
  for (const row of unsaved.values()) {
    if (row[field] && range.includes(row[field])) merged.set(row.key, row);
  }
  const kept = [...merged.values()].filter(({ text }) => text !== null);
  return kept.sort((a, b) => (a.key < b.key ? -1 : 1));
}

/** The rows of `source` in `range`: the first `count`, or the last. */
async function slice(source, range, count, fromEnd) {
  if (!source) return [];
  if (!count || !fromEnd) return source.getAll(range, count);
  let cursor = await source.openKeyCursor(range, "prev");
  if (count > 1) cursor = await cursor?.advance(count - 1);
  const last = cursor && IDBKeyRange.bound(cursor.key, range.upper, false, range.upperOpen);
  return source.getAll(last ?? range);
}

/** Rows as stored, in key order. With `index`, the keys meant are those of that index. */
export async function listRows({ prefix, after, before, count, last, index }) {
  const { lower, upper } = within(prefix);
  const range = IDBKeyRange.bound(after ?? lower, before ?? upper, Boolean(after), true);
  const rows = await reading();
  const found = await slice(index ? rows?.index(index) : rows, range, count, last);
  const merged = withUnsaved(found, index ?? "key", range);
  return last ? merged.slice(-count) : merged.slice(0, count);
}

export const store = {
  /** One transaction. An added key must be new; a null value deletes; `text` is ready-made JSON. */
  write({ add = [], put = [] }) {
    const stage = (isNew) => (row) => {
      const { value, text = value === null ? null : JSON.stringify(value), ...keys } = row;
      unsaved.set(row.key, { ...keys, text, isNew });
    };
    add.forEach(stage(true));
    put.forEach(stage(false));
    // Only an added row tells a later visit whether the write arrived.
    isLeftBehind = leaveUnsaved() && add.length > 0;
    const epoch = overtaken;
    writes += 1;
    // A write waits for the one before, which may turn out to have been overtaken.
    const result = writes > 1 ? writing.then(() => attempt(epoch)) : attempt(epoch);
    writing = result.catch(() => {});
    return result;
  },
  async get(keys) {
    const rows = await reading();
    const found = await Promise.all(keys.map((key) => unsaved.get(key) ?? rows?.get(key)));
    return found.map(parsed);
  },
  list: async (query) => (await listRows(query)).map((row) => [row.key, parsed(row)]),
  recent: async (query) => (await listRows({ ...query, index: "scene", last: true })).map(parsed),
};
