// Serves the whole site from one cache, so that it opens offline and no file
// changes under a running page. The build puts `version` and `files` above.
"use strict";
const prefix = "yesand-";
const cacheName = prefix + version;

const download = async (path) => {
  const response = await fetch(path, { cache: "no-cache", integrity: files[path] });
  if (!response.ok && path !== "/404.html") throw new Error(path + ": HTTP " + response.status);
  // A fresh Response, because a navigation refuses one that was redirected.
  const headers = new Headers(response.headers);
  headers.delete("content-encoding");
  headers.delete("content-length");
  headers.set("x-sum", files[path]);
  return new Response(await response.blob(), { headers });
};

// All or nothing: a cut download fails, and an old version stays. Only the icons may
// be missed, since hosts recompress pictures and the app runs without them.
const fill = async (paths) => {
  const optional = (path) => /\.(png|svg)$/.test(path);
  const fetchOne = (path) => download(path).catch((failure) => (optional(path) ? null : Promise.reject(failure)));
  const responses = await Promise.all(paths.map(fetchOne));
  const cache = await caches.open(cacheName);
  await Promise.all(paths.map((path, i) => responses[i] && cache.put(path, responses[i])));
};
addEventListener("install", (event) => event.waitUntil(fill(Object.keys(files))));

// A browser may evict the cache and keep the worker.
const refill = async () => {
  const cache = await caches.open(cacheName);
  const held = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
  await fill(Object.keys(files).filter((path) => !held.has(path)));
};

addEventListener("message", (event) => {
  // A new version waits until the player accepts it.
  if (event.data === "take-over") skipWaiting();
  const answer = (text) => () => event.source.postMessage(text);
  if (event.data === "refill") event.waitUntil(refill().then(answer("whole"), answer("partial")));
});

addEventListener("activate", (event) => {
  const activate = async () => {
    for (const name of await caches.keys()) {
      if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
    }
    await clients.claim();
  };
  event.waitUntil(activate());
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || url.origin !== location.origin) return;
  const page = url.pathname.replace(/(\/index)?\.html$|\/*$/, "") + "/";
  const path = [url.pathname, page].find((path) => path in files);
  const cached = (path) => caches.match(path, { cacheName, ignoreVary: true });
  if (path) event.respondWith(cached(path).then((response) => response || fetch(request)));
  // With no network there is no relay, which is an answer and no error.
  else if (url.pathname === "/hosting.json") event.respondWith(fetch(request).catch(() => new Response("{}")));
  else if (request.mode === "navigate") event.respondWith(fetch(request).catch(() => cached("/404.html")));
});
