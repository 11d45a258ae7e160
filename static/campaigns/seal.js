// A backup's seal: a checksum of its values, which spacing, escapes and the order of keys do not
// change. It shows that a file still holds what Brink wrote. It is no defence against forgery.

const mix = (hash, number) => {
  const mixed = Math.imul(hash ^ number, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
};

function hashOf(value) {
  let hash = 1;
  if (Array.isArray(value)) return value.reduce(sealedWith, 2);
  if (typeof value === "object" && value !== null) {
    for (const name in value) hash = (hash + mix(hashOf(name) * 3, hashOf(value[name]))) | 0;
    return mix(hash, 3);
  }
  const text = String(value);
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return mix(hash, typeof value === "string" ? 4 : 5);
}

/** A seal starts from `sealedWith(0, [head, records])`, and then takes in each entry. */
export const sealedWith = (seal, value) => mix(seal, hashOf(value)) >>> 0;
