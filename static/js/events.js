// One listener for every control: each carries its action in `data-act`.

const FIELDS = "input, textarea, select";

export function listenForTaps(notify) {
  const send = (control, more) =>
    notify({ ...JSON.parse(control.dataset.act), ...more, by_user: true });

  addEventListener("click", ({ target }) => {
    const control = target.closest("[data-act]");
    if (!control || control.matches(FIELDS)) return;
    // Safari leaves the focus in a field when a button is tapped, so its change would come late.
    if (document.activeElement?.matches(FIELDS)) document.activeElement.blur();
    send(control);
  });

  addEventListener("change", ({ target }) => {
    if (!target.dataset.act || target.type === "file") return;
    // Half an emoji, left by a cut and paste, cannot cross to Python.
    send(target, { value: target.value.replace(/\p{Surrogate}/gu, "\ufffd") });
  });

  // What was being typed when the phone was locked or the tab closed is kept too.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && document.activeElement?.matches(FIELDS)) document.activeElement.blur();
  });

  addEventListener("focusin", ({ target }) => {
    if (target.matches?.(".stepper input")) target.select();
  });
}
