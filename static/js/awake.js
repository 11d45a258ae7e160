// Keeps the screen on during play. Plain http has no wake lock, and a phone may refuse one.

let isWanted = false;
let lock = null;

function update() {
  if (isWanted && !lock && !document.hidden) {
    lock = navigator.wakeLock?.request("screen").catch(() => {
      lock = null;
    });
  } else if (lock && (!isWanted || document.hidden)) {
    lock.then((held) => held?.release());
    lock = null;
  }
}

document.addEventListener("visibilitychange", update);

export function stayAwake(wanted) {
  isWanted = wanted;
  update();
}
