// IndexedDB answers a frame late, and a closing tab can abort its last transaction. localStorage
// writes at once, so each tab keeps there the rows that are still on their way.

const PREFIX = "brink:unsaved:";
const OWN = PREFIX + Math.random().toString(36).slice(2);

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

/** Each earlier tab's rows that are still to store: none if they got there after all, or if
 * another tab has played on. */
export async function* takeLeftBehind(storedRow) {
  for (const name of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
    const rows = JSON.parse(localStorage.getItem(name)) ?? [];
    const added = rows.filter(({ isNew }) => isNew);
    const stored = await Promise.all(added.map(({ key }) => storedRow(key)));
    localStorage.removeItem(name);
    const arrived = added.filter(({ text }, index) => stored[index]?.text === text);
    if (stored.includes(undefined) && stored.filter(Boolean).length === arrived.length) {
      yield rows.filter((row) => !arrived.includes(row));
    }
  }
}
