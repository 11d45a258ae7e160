// IndexedDB answers a frame late, and a closing tab can abort its last transaction. localStorage
// writes at once, so each tab keeps there the rows that are still on their way, for any other tab
// to store.

const PREFIX = "brink:unsaved:";
const OWN = PREFIX + Math.random().toString(36).slice(2);
const PATIENCE_MS = 300; // a tab that is still there has usually stored its own rows by then

/** Replaces this tab's rows. Returns whether there was room. */
export function leaveBehind(rows) {
  try {
    if (rows.length) localStorage.setItem(OWN, JSON.stringify(rows));
    else localStorage.removeItem(OWN);
    return true;
  } catch {
    return false;
  }
}

/** Each other tab's rows, and how to forget them unless that tab has replaced them since. */
export function* leftBehind() {
  for (const name of Object.keys(localStorage)) {
    const text = name.startsWith(PREFIX) && name !== OWN && localStorage.getItem(name);
    const forget = () => localStorage.getItem(name) === text && localStorage.removeItem(name);
    if (text) yield [JSON.parse(text), forget];
  }
}

export function whenLeftBehind(collect) {
  let timer;
  addEventListener("storage", ({ key, newValue }) => {
    if (!newValue || !key.startsWith(PREFIX)) return;
    clearTimeout(timer);
    timer = setTimeout(collect, PATIENCE_MS);
  });
}

const campaignOf = ({ key }) => key.split("/")[1];

/** Whether an entry has the one before it to follow. It has not if its campaign was erased. */
async function canFollow({ key }, rows, storedRow) {
  const n = Number(key.slice(-9));
  const before = key.slice(0, -9) + String(n - 1).padStart(9, "0");
  return n === 1 || rows.some((row) => row.key === before) || Boolean(await storedRow(before));
}

/** Which rows have `arrived` in storage after all, and which are still `due` there.
 *
 * A campaign's added rows, its entries, decide for the rest. Where another tab has played on, they
 * are neither.
 */
export async function sortOut(rows, storedRow) {
  const stored = new Map(
    await Promise.all(rows.map(async (row) => [row, (await storedRow(row.key))?.text])),
  );
  const isSame = (row) => stored.get(row) === row.text;
  const [arrived, due] = [[], []];
  for (const campaign of new Set(rows.map(campaignOf))) {
    const own = rows.filter((row) => campaignOf(row) === campaign);
    const added = own.filter(({ isNew }) => isNew);
    const missing = added.filter((row) => !isSame(row));
    if (!added.length) for (const row of own) (isSame(row) ? arrived : due).push(row);
    else if (!missing.length) arrived.push(...own);
    else if (!missing.some((row) => stored.get(row))) {
      if (!(await canFollow(missing[0], own, storedRow))) continue;
      for (const row of own) (row.isNew && isSame(row) ? arrived : due).push(row);
    }
  }
  // Without an entry to store, there is no telling whether the other rows are out of date.
  return { arrived, due: due.some(({ isNew }) => isNew) ? due : [] };
}
