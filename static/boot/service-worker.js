// Keeps one whole release on the device. The build defines RELEASE above: its id and its files.

const HOME = registration.scope;
const PREFIX = `brink:${HOME}:`; // other sites may share this origin
const CACHE = PREFIX + RELEASE.id;
const isAsset = (path) => path.startsWith("assets/"); // named after its content, so never stale

async function download(path) {
  const kept = isAsset(path) && (await caches.match(path, { ignoreVary: true }));
  const response = kept || (await fetch(path, { cache: isAsset(path) ? "default" : "reload" }));
  // Some hosts answer for a missing file with a page of their own.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || (isPage && path !== HOME)) throw new Error(`Could not download ${path}`);
  return response;
}

// The page goes in last, and a release that cannot be had whole is not installed at all.
async function install() {
  const page = await download(HOME);
  if (!(await page.clone().text()).includes(RELEASE.id)) {
    throw new Error("The host is between two releases.");
  }
  const cache = await caches.open(CACHE);
  const queue = [...RELEASE.files];
  // Two at a time leaves connections free for a screen that someone is waiting for.
  const work = async () => {
    for (let path = queue.pop(); path; path = queue.pop()) {
      await cache.put(path, await download(path));
    }
  };
  await Promise.all([work(), work()]);
  await cache.put(HOME, page);
}

// Another tab may still be running an older release, and may yet need its files.
async function dropOtherReleases() {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const alone = tabs.filter((tab) => tab.url.startsWith(HOME)).length === 1;
  if (!alone || registration.installing || registration.waiting) return;
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function answer(request, path) {
  const cacheName = isAsset(path) ? undefined : CACHE;
  return (await caches.match(HOME + path, { cacheName, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  if (event.data.activate) skipWaiting();
  else if (event.data.running === RELEASE.id) event.waitUntil(dropOtherReleases());
  else event.source.postMessage({ release: RELEASE.id });
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  const [name] = request.url.slice(HOME.length).split(/[?#]/);
  const path = name === "index.html" ? "" : name;
  if (path === "" || isAsset(path) || RELEASE.files.includes(path)) {
    event.respondWith(answer(request, path));
  }
});
