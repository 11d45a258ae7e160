// Messages as the relay sees them: XChaCha20-Poly1305 under a seat's key, bound to their topic.
// Plain http has no `crypto.subtle`.

import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { concatBytes, hexToBytes, managedNonce } from "@noble/ciphers/utils.js";
import { checkValue } from "../files/json.js";

const [PLAIN, DEFLATED] = [0, 1];
const utf8 = (text) => new TextEncoder().encode(text);
const cipher = (key, topic) => managedNonce(xchacha20poly1305)(hexToBytes(key), utf8(topic));

async function through(stream, bytes) {
  const output = new Response(new Response(bytes).body.pipeThrough(stream));
  return new Uint8Array(await output.arrayBuffer());
}

export async function seal(key, topic, message, deflateAbove = Infinity) {
  const text = utf8(JSON.stringify(message));
  const form = text.length > deflateAbove ? DEFLATED : PLAIN;
  const body = form === PLAIN ? text : await through(new CompressionStream("deflate-raw"), text);
  return cipher(key, topic).encrypt(concatBytes(Uint8Array.of(form), body));
}

/** Throws unless it was sealed with this key for this topic, and holds JSON that Python can take. */
export async function unseal(key, topic, sealed, mayInflate) {
  const opened = cipher(key, topic).decrypt(Uint8Array.from(sealed));
  let body = opened.subarray(1);
  if (mayInflate && opened[0] === DEFLATED) {
    body = await through(new DecompressionStream("deflate-raw"), body);
  }
  const message = JSON.parse(new TextDecoder().decode(body));
  checkValue(message);
  return message;
}
