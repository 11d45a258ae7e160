// A closing tab can abort its last transaction. localStorage writes at once, so rows wait there.

const KEY = "brink:unsaved";

export function leaveBehind(rows) {
  try {
    localStorage.setItem(KEY, JSON.stringify(rows));
  } catch {
    // There is nowhere else. If storage has been failing, the page has already said so.
  }
}

/** The rows still to store: none if they got there after all, or if another tab has played on. */
export async function takeLeftBehind(storedRow) {
  const rows = JSON.parse(localStorage.getItem(KEY)) ?? [];
  const added = rows.filter(({ isNew }) => isNew);
  const stored = await Promise.all(added.map(({ key }) => storedRow(key)));
  localStorage.removeItem(KEY);
  const arrived = added.filter(({ text }, index) => stored[index]?.text === text);
  if (!stored.includes(undefined) || stored.filter(Boolean).length > arrived.length) return [];
  return rows.filter((row) => !arrived.includes(row));
}
