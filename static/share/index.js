// A shared table's sockets and ciphers. The protocol is in `app/share`.

import { bytesToHex, randomBytes } from "@noble/ciphers/utils.js";
import { QrCode, Smartphone, Unplug, UserPlus } from "lucide";
import { provide } from "../js/bridge.js";
import { icons } from "../js/icons.js";
import { whenStored } from "../js/store.js";
import { contend } from "./lead.js";
import { loadClient, Wire } from "./wire.js";

Object.assign(icons, { qr: QrCode, phone: Smartphone, unplug: Unplug, invite: UserPlus });

// A player's link is sure to need the client: fetch it alongside the Python.
if (location.hash.startsWith("#/join/")) loadClient().catch(() => {});

const wires = new Map();

provide("wire.open", ({ id, keys, ...options }) => {
  const wire = new Wire(options);
  wires.set(id, wire);
  wire.keys = new Map(Object.entries(keys));
  if (!options.is_gm) return wire.turn(true);
  contend(options.room, wire.listening.signal, (isLeading) => {
    wire.turn(isLeading);
    wire.tell({ is: isLeading ? "leading" : "following" });
  });
});
provide("wire.keys", ({ id, keys }) => {
  wires.get(id).keys = new Map(Object.entries(keys));
});
provide("wire.next", ({ id, ms }) => wires.get(id).next(ms));
provide("wire.wake", ({ id }) => wires.get(id).tell({ is: "woken" }));
provide("wire.send", ({ id, letters }) => wires.get(id).send(letters));
provide("wire.close", ({ id }) => {
  wires.get(id).close();
  wires.delete(id);
});

provide("share.random", (bytes) => bytesToHex(randomBytes(bytes)));
provide("share.stored", whenStored);

// A redraw leaves a field alone while it has the focus, which this one keeps for the next name.
provide("share.empty_field", (id) => {
  document.getElementById(id).value = "";
});

provide("share.here", () => location.href.split(/[?#]/)[0]);

// `brink serve` names, in a header, the address at which phones find it.
provide("share.served", async () => {
  const response = await fetch("./", { method: "HEAD", cache: "no-store" }).catch(() => null);
  return response?.headers.get("Brink-Relay") ?? null;
});
