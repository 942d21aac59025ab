// What must run before the program, or beside it when it has died. The build joins
// this folder into one script, which is loaded in the head, before the first paint.
// It holds no rules of either game.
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
const keys = () => Array.from({ length: storage.length }, (_, i) => storage.key(i));
const stored = () => keys().map((key) => [key, storage.getItem(key)]);
yesand.keys = () => keys().join("\n");
yesand.storageUsed = () => stored().reduce((sum, [key, value]) => sum + key.length + value.length, 0);
addEventListener("beforeunload", (event) => {
  if (Object.keys(yesand.unsaved).length) event.preventDefault();
});
