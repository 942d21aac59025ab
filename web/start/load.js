// A row tapped before the program arrives waits, and is tapped again for it.
let early;
const holdTap = (event) => {
  const row = event.target.closest("[data-early]");
  if (!row) return;
  early?.removeAttribute("aria-busy");
  (early = row).setAttribute("aria-busy", "true");
  const result = document.getElementById("result");
  result.className = "told";
  result.textContent = "Waiting for the dice to arrive…";
};
addEventListener("click", holdTap);
yesand.ready = () => {
  removeEventListener("click", holdTap);
  page.dataset.ready = "";
  // Go is still on the stack here, and cannot take an event until it returns.
  setTimeout(() => {
    if (early) document.getElementById(early.id)?.click();
    keepOffline();
    trimLog();
  });
};

// The response's own length is of the compressed bytes, so the build gives it.
const showProgress = async (response) => {
  const reader = response.body.getReader();
  for (let loaded = 0, chunk; !(chunk = await reader.read()).done; ) {
    page.style.setProperty("--loaded", (loaded += chunk.value.length) / build.wasmSize);
  }
};
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
const load = async () => {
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
  const response = await fetch("/web/app.wasm");
  if (!response.ok) throw new Error("HTTP " + response.status);
  if (!installed) showProgress(response.clone()).catch(() => {});
  const module = await (response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer()));
  await parsed;
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  await replayed;
  delete page.dataset.starting;
  return [go, instance];
};
const stopped = () => crashed("Yes, And hit a fault and has stopped. Everything it saved is safe.");
load().then(
  ([go, instance]) => withStandIn(() => go.run(instance)).then(stopped, stopped),
  () => parsed.then(() => crashed("Yes, And did not finish loading. Check your connection, then reload.")),
);
