// One listener for every control: each carries its action in `data-act`.

const FIELDS = "input, textarea, select";
const DOUBLE_TAP = { ms: 350, px: 24 };

let last = null;

// The second half of a double tap is not meant for whatever has just appeared under the finger.
function isStrayTap(event, control, action) {
  const before = last;
  const name = control.getAttribute("aria-label") ?? control.textContent;
  last = { name, at: event.timeStamp, x: event.clientX, y: event.clientY };
  if (!before) return false;
  // Safari does not count taps.
  const isQuickTouch =
    event.pointerType === "touch" &&
    last.at - before.at < DOUBLE_TAP.ms &&
    Math.hypot(last.x - before.x, last.y - before.y) < DOUBLE_TAP.px;
  return (event.detail > 1 || isQuickTouch) && (action.single || name !== before.name);
}

function leaveField() {
  if (document.activeElement?.matches(FIELDS)) document.activeElement.blur();
}

export function listenForTaps(notify) {
  addEventListener("click", (event) => {
    const control = event.target.closest("[data-act]");
    if (!control || control.matches(FIELDS)) return;
    const action = { ...JSON.parse(control.dataset.act), by_user: true };
    if (isStrayTap(event, control, action)) return;
    // A step is from what is in the field, which may have just been typed.
    if (action.step) action.value = textOf(document.getElementById(action.field));
    // Safari leaves the focus in a field when a button is tapped, so its change would come late.
    leaveField();
    notify(action);
  });

  addEventListener("change", ({ target }) => {
    if (!target.dataset.act || target.type === "file") return;
    notify({ ...JSON.parse(target.dataset.act), value: textOf(target), by_user: true });
  });

  // What was being typed when the phone was locked or the tab closed is kept too.
  document.addEventListener("visibilitychange", () => document.hidden && leaveField());

  addEventListener("focusin", ({ target }) => {
    if (target.matches?.("input[data-act]")) target.select();
  });

  // The digit keys work a keypad of up to ten faces.
  addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
    const keys = document.querySelectorAll(".keys .key");
    const isElsewhere = target.closest(`${FIELDS}, dialog`) || ctrlKey || metaKey || altKey;
    if (/^\d$/.test(key) && keys.length <= 10 && !isElsewhere)
      keys[(Number(key) || 10) - 1]?.click();
  });
}

// Half an emoji, left by a cut and paste, cannot cross to Python.
const textOf = (field) => field.value.replace(/\p{Surrogate}/gu, "\ufffd");
