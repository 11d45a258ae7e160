// Ways in and out of the page: links, QR codes and files. `app/files` is the other half.

import { Copy, Download, Share2, Upload } from "lucide";
import { provide } from "../js/bridge.js";
import { icons } from "../js/icons.js";
import { components } from "../js/tree.js";
import { download, FilePicker, pickedFile } from "./files.js";
import { readJson } from "./json.js";
import { LinkBox, Qr } from "./links.js";

Object.assign(components, { FilePicker, LinkBox, Qr });
Object.assign(icons, { copy: Copy, download: Download, send: Share2, upload: Upload });

provide("files.download", ({ name, text, type }) => download(name, new Blob([text], { type })));
provide("files.read", (limit) => readJson(pickedFile(), limit));

let days;
provide("files.dates", (times) => {
  days ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
  return times.map((time) => (time ? days.format(time) : ""));
});
