yesand.ready = () => {
  page.dataset.ready = "";
  handOver();
  setTimeout(() => {
    keepOffline();
    trimLog();
  });
};

const programPath = "/web/app.wasm";

// The response's own length is of the compressed bytes, so the build gives it.
const showProgress = async (response) => {
  const reader = response.body.getReader();
  for (let loaded = 0, chunk; !(chunk = await reader.read()).done; ) {
    const part = (loaded += chunk.value.length) / build.wasmSize;
    page.style.setProperty("--loaded", part);
    const bar = document.querySelector("[data-loading] progress");
    if (bar) bar.value = 100 * part;
  }
};
// An installed app reads the program from the worker's cache itself, which takes half
// as long as asking the worker. The sum tells it from that of another version.
const cachedProgram = async () => {
  const response = await caches.match(programPath, { ignoreVary: true }).catch(nothing);
  return response?.headers.get("x-sum") === build.wasmSum && WebAssembly.compile(await response.arrayBuffer());
};
const fetchedProgram = async (installed) => {
  const response = await fetch(programPath);
  if (!response.ok) throw new Error("HTTP " + response.status);
  if (!installed) showProgress(response.clone()).catch(() => {});
  if (response.headers.get("content-type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
};
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
const load = async () => {
  if (!window.WebAssembly) throw new Error("no WebAssembly");
  const installed = navigator.serviceWorker?.controller;
  if (installed) {
    // The program is moments away, and laying out a page that it will replace
    // would only hold it up. On a slow start the page shows after all.
    page.dataset.starting = "";
    setTimeout(() => delete page.dataset.starting, 800);
  } else {
    // On a first visit the table gets the network to itself until it is drawn.
    await parsed;
    if (!document.hidden) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }
  loadLanguage();
  const module = (installed && (await cachedProgram())) || (await fetchedProgram(installed));
  await parsed;
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  await replayed;
  await loadLanguage();
  delete page.dataset.starting;
  beforeStart();
  return [go, instance];
};
const stopped = () => crashed(t("Yes, And hit a fault and has stopped. Everything it saved is safe."));
const failed = () => {
  if (window.WebAssembly) return t("Yes, And did not finish loading. Check your connection, then reload.");
  return t(
    "This browser has WebAssembly switched off, as Lockdown Mode does, and Yes, And needs it. Allow it for this site, then reload.",
  );
};
load().then(
  ([go, instance]) => withStandIn(() => go.run(instance)).then(stopped, stopped),
  () => Promise.all([parsed, loadLanguage()]).then(() => crashed(failed())),
);
