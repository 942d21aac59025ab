// The page's side of the benchmark. Every figure is in milliseconds.
{
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    bench.compiled = performance.now();
    return (bench.instance = await instantiate(...args));
  };
  const match = window.caches?.match.bind(caches);
  if (match) caches.match = (...args) => ((bench.sought ??= performance.now()), match(...args));
  new MutationObserver(() => {
    if (bench.ready || !("ready" in document.documentElement.dataset)) return;
    bench.ready = performance.now();
    bench.painted = new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
  }).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
}
window.bench = {
  pause: (ms) => new Promise((done) => setTimeout(done, ms)),

  // From a click until the page has changed, and until it has been laid out too.
  tap: (id) =>
    new Promise((done) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        const changed = performance.now();
        document.body.offsetHeight;
        done([changed - start, performance.now() - start]);
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
      const start = performance.now();
      document.getElementById(id).click();
    }),

  // From a keystroke until the end of the drawing that follows, which changes
  // nothing but does look the field up.
  key: (id) =>
    new Promise((done) => {
      const field = document.getElementById(id);
      field.value = field.value.slice(-30) + "a";
      document.getElementById = (id) => {
        delete document.getElementById;
        queueMicrotask(() => (document.body.offsetHeight, done(performance.now() - start)));
        return document.getElementById(id);
      };
      const start = performance.now();
      field.dispatchEvent(new Event("input"));
    }),

  // How long work takes, and the longest that it keeps a timer waiting.
  async work(start, finished) {
    const began = performance.now();
    let longest = 0;
    await start();
    for (let last = began; ; ) {
      await bench.pause(4);
      const now = performance.now();
      longest = Math.max(longest, now - last);
      last = now;
      if (!document.querySelector("progress") && finished()) return [now - began, longest];
    }
  },
};
