// Whole campaigns in and out of storage. `app/campaigns` decides what is done with them.

import { ArchiveRestore, BookMarked, ShieldCheck, TriangleAlert } from "lucide";
import { download, pickedFile } from "../files/files.js";
import { notify, provide } from "../js/bridge.js";
import { icons } from "../js/icons.js";
import { listRows, opening, ROWS, tellOtherTabs, unsaved, within } from "../js/store.js";
import { Backup } from "./reader.js";
import { writeBackup } from "./writer.js";

Object.assign(icons, {
  campaign: BookMarked,
  revive: ArchiveRestore,
  safe: ShieldCheck,
  warning: TriangleAlert,
});

let steps; // the job under way
let written; // the file that it made
let backup; // the file being restored
let isCancelled;

provide("backup.write", (plan) => {
  steps = writeBackup(plan);
});
provide("backup.inspect", () => {
  steps = backup.inspect();
});
provide("backup.compare", (stored) => {
  steps = backup.compare(stored);
});
provide("backup.step", async () => {
  const { done, value } = await steps.next();
  written = value?.file ?? written;
  return { done, value };
});
provide("backup.download", (name) => download(name, written));
provide("backup.open", async ({ limit, picked }) => {
  backup = await Backup.from(picked ? pickedFile() : written, limit);
  return backup.outline();
});
for (const name of ["entries", "keys", "records", "amend"]) {
  provide(`backup.${name}`, (argument) => backup[name](argument));
}
provide("backup.store", (plan) => {
  isCancelled = false;
  return backup.store(plan, (done) => {
    notify({ ...plan.progress, done });
    return !isCancelled;
  });
});
provide("backup.cancel", () => {
  isCancelled = true;
});
provide("backup.close", () => {
  steps = written = backup = null;
});

provide("campaigns.keys", async (prefix) => (await listRows({ prefix })).map(({ key }) => key));
provide("campaigns.erase", async ({ campaign, keys, prefixes }) => {
  const ranges = [...keys.map((key) => IDBKeyRange.only(key)), ...prefixes.map(within)];
  const transaction = (await opening().catch(() => null))?.transaction(ROWS, "readwrite");
  await Promise.all([...ranges.map((each) => transaction?.store.delete(each)), transaction?.done]);
  for (const key of unsaved.keys()) {
    if (ranges.some((range) => range.includes(key))) unsaved.delete(key);
  }
  tellOtherTabs([campaign]);
});

// Plain http has no storage manager.
provide("campaigns.persisted", async () => Boolean(await navigator.storage?.persisted?.()));
provide("campaigns.persist", async () => Boolean(await navigator.storage?.persist?.()));
