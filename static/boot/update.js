// Reloads into the newest release that this device has.
export async function update() {
  try {
    const waiting = (await navigator.serviceWorker.getRegistration()).waiting;
    await new Promise((resolve) => {
      waiting.addEventListener("statechange", resolve);
      waiting.postMessage({ activate: true });
    });
  } catch {
    // No release waits, or there is no service worker here: reloading is all that it takes.
  }
  location.reload();
  return null;
}
