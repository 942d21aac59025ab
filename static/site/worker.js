// Serves the whole site from one cache, so that it opens offline and no file
// changes under a running page. The build puts `version` and `files` above.
"use strict";
const prefix = "yesand-";
const cacheName = prefix + version;

// All or nothing: a cut download fails the install, and the old version stays.
addEventListener("install", (event) => {
  const download = async ([path, integrity]) => {
    const response = await fetch(path, { cache: "no-cache", integrity });
    if (!response.ok && path !== "/404.html") throw new Error(path + ": HTTP " + response.status);
    // A fresh Response, because a navigation refuses one that was redirected.
    const headers = new Headers(response.headers);
    headers.delete("content-encoding");
    headers.delete("content-length");
    return [path, new Response(await response.blob(), { headers })];
  };
  const install = async () => {
    const downloaded = await Promise.all(Object.entries(files).map(download));
    const cache = await caches.open(cacheName);
    await Promise.all(downloaded.map(([path, response]) => cache.put(path, response)));
  };
  event.waitUntil(install());
});

// A new version waits until the player accepts it.
addEventListener("message", (event) => event.data === "take-over" && skipWaiting());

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
  else if (request.mode === "navigate") event.respondWith(fetch(request).catch(() => cached("/404.html")));
});
