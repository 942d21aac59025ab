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
  // The app works offline only while the worker says that it holds every file.
  workers.addEventListener("message", ({ data }) => offer({ offline: data === "whole" }));
  workers.startMessages();
  const check = () => workers.ready.then(({ active }) => active.postMessage("refill"));
  check();
  addEventListener("online", check);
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
// Not in the worker's cache, since a local server answers it for itself.
yesand.hosting = () => fetch("/hosting.json").then((response) => response.text());
