// Has the service worker store the whole site, and hears from it when another release is ready.

import { site } from "./site.js";

const HEAD_START = 1000; // ms in which the first screen's own downloads have the network

export function keepOffline(offerUpdate) {
  // Plain http has no service workers, and brink.html needs none.
  if (site.wasm || !("serviceWorker" in navigator)) return;
  // Storage may be blocked or the network gone. Play goes on, and the next visit tries again.
  setTimeout(() => register(offerUpdate).catch(() => {}), HEAD_START);
}

async function register(offerUpdate) {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("service-worker.js");
  // The newest complete release answers if this page is not running it.
  const compare = () => {
    const newest = registration.waiting ?? workers.controller;
    newest?.postMessage({ running: site.release });
  };
  const follow = () => registration.installing?.addEventListener("statechange", compare);
  workers.onmessage = offerUpdate;
  workers.addEventListener("controllerchange", compare);
  registration.addEventListener("updatefound", follow);
  follow();
  compare();
  // An installed app may stay open for weeks without the page load that looks for a release.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}
