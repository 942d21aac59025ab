// The page's side of the benchmarks. Every figure is in milliseconds.
window.bench = {
  pause: (ms) => new Promise((done) => setTimeout(done, ms)),

  // The time on a clock that all tabs share.
  now: () => performance.timeOrigin + performance.now(),

  // When what shown gives has next changed, and the page has been laid out.
  changed: (shown) =>
    new Promise((done) => {
      const before = shown();
      const observer = new MutationObserver(() => {
        if (shown() === before) return;
        observer.disconnect();
        document.body.offsetHeight;
        done(bench.now());
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    }),

  // Clicks, and gives when.
  clickAt(control) {
    const at = bench.now();
    control.click();
    return at;
  },

  // From a click until what shown gives has changed.
  async tap(id, shown) {
    const changed = bench.changed(shown);
    const start = bench.clickAt(document.getElementById(id));
    return (await changed) - start;
  },

  // Four taps' times. One more comes first and is left out, as its code is still being compiled.
  async taps(id, shown, prepare = () => {}) {
    const times = [];
    for (let i = 0; i < 5; i++) {
      prepare();
      await bench.pause(300); // The dice stop tumbling.
      times.push(await bench.tap(id, shown));
    }
    return times.slice(1);
  },
  result: () => window.result?.dataset.seq,
  ask: (question) => bench.type(document.getElementById("question"), question),
  rolls: (question) => bench.taps("row-5", bench.result, () => bench.ask(question)),
  // The two ends of a roll that is timed across tabs: when it is tapped, and when it shows.
  async rollOnce(question) {
    bench.ask(question);
    await bench.pause(300);
    return bench.clickAt(document.getElementById("row-5"));
  },
  watchResult() {
    bench.resultShown = bench.changed(bench.result);
  },
  // A seat's stored session names a stale range until all of the story has come.
  hasWholeStory() {
    const sessions = Object.keys(localStorage).filter((key) => key.startsWith("yesand:live:"));
    const lacking = sessions.some((key) => /"stale":\{"from":(\d+),"to":(?!\1\})/.test(localStorage[key]));
    return document.documentElement.dataset.live === "seated" && !lacking;
  },
  // Taps on a button whose label changes with each.
  steps: (id) => bench.taps(id, () => document.getElementById(id).textContent),

  type(field, text) {
    field.value = text;
    field.dispatchEvent(new Event("input"));
  },

  // From start until finished says so and no progress bar shows.
  async work(start, finished) {
    const began = performance.now();
    start();
    do await bench.pause(10);
    while (document.querySelector("progress") || !finished());
    return performance.now() - began;
  },

  // From the navigation until a row that is tapped at the first paint has its answer laid out.
  async firstAnswer() {
    await new Promise((painted) => new PerformanceObserver(painted).observe({ type: "paint", buffered: true }));
    while (!document.querySelector("#result[data-outcome]")) {
      document.getElementById("row-5")?.click();
      await bench.pause(0);
    }
    document.body.offsetHeight;
    return performance.now();
  },
};

new MutationObserver(() => {
  if (!("ready" in document.documentElement.dataset)) return;
  document.body.offsetHeight;
  bench.ready ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
