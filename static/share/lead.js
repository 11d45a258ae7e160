// Of the tabs that share one campaign, the one last used leads. Plain http has no Web Locks.

/** Calls `onChange(isLeading)` now and at each change, until `signal` aborts. */
export function contend(name, signal, onChange) {
  const channel = new BroadcastChannel(`brink:share:${name}`);
  let claim = null;
  let latest = 0;

  function take() {
    if (claim) return;
    claim = Math.max(Date.now(), latest + 1) + Math.random();
    channel.postMessage(claim);
    onChange(true);
  }

  function yieldLead() {
    claim = null;
    onChange(false);
  }

  function leave() {
    if (!claim) return;
    yieldLead();
    channel.postMessage(null);
  }

  channel.onmessage = ({ data }) => {
    latest = Math.max(latest, data);
    if (data === null) take();
    else if (claim && data > claim) yieldLead();
    else if (claim) channel.postMessage(claim);
  };
  for (const use of ["focus", "pointerdown", "keydown", "pageshow"]) {
    addEventListener(use, take, { signal });
  }
  addEventListener("pagehide", leave, { signal });
  signal.addEventListener("abort", () => {
    leave();
    channel.close();
  });
  take();
}
