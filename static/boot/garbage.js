// MicroPython collects its garbage on returning to JavaScript, after every 16 kB: that is, inside
// every tap. This moves the work to the pauses between taps.

import { notifiedAt } from "../js/bridge.js";

const BYTES_BETWEEN_COLLECTIONS = 1 << 22;
const PAUSE_MS = 120;

export function collectInPauses(interpreter) {
  const gc = interpreter.pyimport("gc");
  gc.threshold(BYTES_BETWEEN_COLLECTIONS);
  let timer;
  function collectSoon() {
    clearTimeout(timer);
    const isPause = () => performance.now() - notifiedAt > PAUSE_MS / 2;
    timer = setTimeout(() => (isPause() ? gc.collect() : collectSoon()), PAUSE_MS);
  }
  new PerformanceObserver(collectSoon).observe({ type: "mark" });
}
