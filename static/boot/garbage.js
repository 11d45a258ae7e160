// MicroPython collects its garbage on returning to JavaScript, after every 16 kB: that is, inside
// every tap. This moves the work to the pauses between taps.

const BYTES_BETWEEN_COLLECTIONS = 1 << 20;
const PAUSE_MS = 120;

export function collectInPauses(interpreter) {
  const gc = interpreter.pyimport("gc");
  gc.threshold(BYTES_BETWEEN_COLLECTIONS);
  let timer;
  new PerformanceObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(() => gc.collect(), PAUSE_MS);
  }).observe({ type: "mark" });
}
