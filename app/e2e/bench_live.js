// The page's side of the live table's benchmarks. Times are in milliseconds, on a
// clock that every page of the machine shares.
window.meter = {
  bytes: 0,
  now: () => performance.timeOrigin + performance.now(),

  // When a condition first holds after a change to the page.
  when: (holds) =>
    new Promise((done) => {
      const observer = new MutationObserver(() => holds() && (observer.disconnect(), done(meter.now())));
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    }),

  expectRoll() {
    const before = window.result?.dataset.seq;
    meter.shown = meter.when(() => result.dataset.outcome && result.dataset.seq !== before);
  },

  // When a control was clicked.
  click(name) {
    const [control, start] = [drive.find(name), meter.now()];
    control.click();
    return start;
  },

  // To the relay and back, by an MQTT ping on the app's own socket.
  roundTrip: () =>
    new Promise((done) => {
      const start = performance.now();
      meter.pong = () => done(performance.now() - start);
      meter.socket.send(new Uint8Array([0xc0, 0]));
    }),
};

WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    meter.socket = this;
    this.addEventListener("message", ({ data }) => {
      meter.bytes += data.byteLength;
      meter.heard = meter.now();
      if (new Uint8Array(data)[0] === 0xd0) meter.pong?.();
    });
  }
  send(data) {
    meter.bytes += data.byteLength;
    super.send(data);
  }
};
