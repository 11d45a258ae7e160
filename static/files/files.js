import { h } from "preact";
import { notify } from "../js/bridge.js";

const KEEP_MS = 60_000; // a browser may ask where to save before it reads the address
let picked;

export const pickedFile = () => picked;

export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  const safeName = name.replace(/[\p{Cc}\\/:*?"<>|]+/gu, " ").replace(/^[. ]+/, "");
  Object.assign(document.createElement("a"), { href, download: safeName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

export function FilePicker({ accept, children, class: look, "data-act": act }) {
  const onChange = ({ target }) => {
    if (!target.files.length) return;
    [picked] = target.files;
    // Otherwise choosing the same file again would be no change.
    target.value = "";
    notify({ ...JSON.parse(act), name: picked.name.toWellFormed(), by_user: true });
  };
  const input = h("input", { type: "file", accept, onChange });
  return h("label", { class: `button file-picker ${look}` }, children, input);
}
