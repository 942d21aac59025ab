// What must run before the program, or beside it when it has died. It is loaded
// in the head, before the first paint, and holds no rules of either game.
"use strict";
(() => {
  const page = document.documentElement;
  const build = document.currentScript.dataset;
  const yesand = (window.yesand = { unsaved: {} });

  // As it starts, go-app copies every stored value into Go, which takes longer the
  // more was played, and dies if storage is blocked. So it is shown an empty stand-in.
  const nothing = () => null;
  const standIn = { length: 0, key: nothing, getItem: nothing, setItem: nothing, removeItem: nothing };
  let storage = standIn;
  try {
    localStorage.getItem("yesand:root");
    storage = localStorage;
  } catch {
    yesand.storageBlocked = true;
  }
  yesand.storage = storage;
  // The prerendered page is a newcomer's, and must not tell anyone else that their story is empty.
  if (storage.getItem("yesand:root")) page.dataset.returning = "";
  const withStandIn = (start) => {
    const real = Object.getOwnPropertyDescriptor(window, "localStorage");
    Object.defineProperty(window, "localStorage", { value: standIn, configurable: true });
    try {
      return start();
    } finally {
      if (real) Object.defineProperty(window, "localStorage", real);
      else delete window.localStorage;
    }
  };
  const stored = () => Array.from({ length: storage.length }, (_, i) => [storage.key(i), storage.getItem(storage.key(i))]);
  yesand.storageUsed = () => stored().reduce((sum, [key, value]) => sum + key.length + value.length, 0);
  addEventListener("beforeunload", (event) => {
    if (Object.keys(yesand.unsaved).length) event.preventDefault();
  });

  // The theme has a key of its own, so that it is set before anything is drawn.
  const themeKey = "yesand:theme";
  const showTheme = (theme) => {
    page.dataset.theme = theme;
    for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
      const own = meta.dataset.theme;
      meta.media = !theme ? `(prefers-color-scheme: ${own})` : theme === own ? "all" : "not all";
    }
  };
  showTheme(storage.getItem(themeKey) || "");
  yesand.setTheme = (theme) => {
    if (theme === page.dataset.theme) return;
    showTheme(theme);
    try {
      storage.setItem(themeKey, theme);
    } catch {
      // Full storage costs only a flash of the other theme.
    }
  };

  // A stray % in the address makes go-app panic.
  const mendAddress = () => {
    const mended = location.href.replace(/%(?![0-9a-f]{2})/gi, "%25");
    if (mended !== location.href) history.replaceState(history.state, "", mended);
  };
  mendAddress();
  addEventListener("popstate", mendAddress);

  // iOS lays its keyboard over the page, so the page shrinks itself to fit.
  const fit = () => {
    const covered = visualViewport.scale < 1.01 && innerHeight - visualViewport.height > 80;
    page.style.setProperty("--height", covered ? visualViewport.height + "px" : "");
    if (covered) scrollTo(0, 0);
    if (document.activeElement?.matches("input[type=text], textarea")) {
      document.activeElement.scrollIntoView({ block: "nearest" });
    }
  };
  window.visualViewport?.addEventListener("resize", fit);

  yesand.download = (file) => {
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  };

  // A dead program would leave a page that looks alive.
  const crashed = (why) => {
    const notice = document.getElementById("crash");
    if (notice.open) return;
    notice.append(document.getElementById("crash-notice").content);
    notice.querySelector("[role=alert]").textContent = why;
    const [save, reload] = notice.querySelectorAll("button");
    reload.onclick = () => location.reload();
    save.onclick = () => {
      const values = Object.fromEntries(stored().filter(([key]) => key.startsWith("yesand:")));
      const text = JSON.stringify({ format: "yesand-raw", values: { ...values, ...yesand.unsaved } });
      const files = [new File([text], "yes-and-raw-data.json", { type: "application/json" })];
      if (navigator.standalone && navigator.canShare?.({ files })) navigator.share({ files }).catch(() => {});
      else yesand.download(files[0]);
    };
    notice.oncancel = (event) => event.preventDefault();
    window.onclick = null;
    delete page.dataset.ready;
    notice.showModal();
  };

  // A row tapped before the program arrives waits, and is tapped again for it.
  let early;
  const holdTap = (event) => {
    const row = event.target.closest("[data-early]");
    if (!row) return;
    early?.removeAttribute("aria-busy");
    (early = row).setAttribute("aria-busy", "true");
    document.querySelector("#result .answer").textContent = "Rolling…";
    document.querySelector("#result .why").textContent = "Waiting for the dice to arrive.";
  };
  addEventListener("click", holdTap);
  yesand.ready = () => {
    removeEventListener("click", holdTap);
    page.dataset.ready = "";
    // Go is still on the stack here, and cannot take an event until it returns.
    setTimeout(() => {
      if (early) document.getElementById(early.id)?.click();
      keepOffline();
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
    delete page.dataset.starting;
    return [go, instance];
  };
  const stopped = () => crashed("Yes, And hit a fault and has stopped. Everything it saved is safe.");
  load().then(
    ([go, instance]) => withStandIn(() => go.run(instance)).then(stopped, stopped),
    () => parsed.then(() => crashed("Yes, And did not finish loading. Check your connection, then reload.")),
  );

  // Installing and updating. The program asks, and is told when to ask again.
  const offer = (change) => {
    Object.assign(yesand, change);
    dispatchEvent(new Event("yesand:offer"));
  };
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer({ installPrompt: event });
  });
  addEventListener("appinstalled", () => offer({ installPrompt: null }));
  yesand.install = () => {
    yesand.installPrompt.prompt();
    yesand.installPrompt = null;
  };

  const workers = navigator.serviceWorker;
  const keepOffline = async () => {
    const registration = await workers?.register("/app-worker.js").catch(() => {});
    if (!registration) return;
    let accepted = false;
    let controlled = Boolean(workers.controller);
    const look = () => registration.waiting && registration.active && offer({ updateReady: true });
    const watch = () => registration.installing?.addEventListener("statechange", look);
    registration.addEventListener("updatefound", watch);
    watch();
    look();
    // When another tab accepts an update, this one runs on and offers it too.
    workers.addEventListener("controllerchange", () => {
      if (accepted) location.reload();
      else if (controlled) offer({ updateReady: true });
      controlled = true;
    });
    yesand.update = () => {
      accepted = true;
      if (registration.waiting && workers.controller) registration.waiting.postMessage("take-over");
      else location.reload();
    };
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  };
})();
