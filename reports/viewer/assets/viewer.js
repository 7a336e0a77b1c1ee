// Loads a page anew when its content has changed, and puts the reader back where they were.
"use strict";
(() => {
  const POLL_MS = 2000;
  const QUIET_MS = 1500;
  const follow = document.getElementById("follow");
  const isOn = follow.querySelector("input");
  const KEPT = "details, a, button, summary, input, select, pre, [tabindex], h1, h2, h3, tr, li";
  let lastAction = 0;
  let isPressed = false;

  // Names the elements so that new rows, other figures and another order leave a name as it is.
  function named() {
    const elements = new Map();
    const counts = new Map();
    let section = "";
    for (const element of document.querySelectorAll(KEPT)) {
      if (element.matches("h1, h2")) section = element.textContent;
      const scope = element.closest("details[id], li[id]")?.id ?? section;
      const link = element.matches("tr, li") ? element.querySelector("a") : element;
      const summary = element.closest("summary") ?? element.querySelector(":scope > summary");
      const title = summary?.parentElement.id || summary?.textContent.replace(/\d+/g, "");
      const stem = [scope, element.tagName, link?.getAttribute("href") ?? title].join("\n");
      counts.set(stem, (counts.get(stem) ?? 0) + 1);
      elements.set(`${stem}\n${counts.get(stem)}`, element);
    }
    return elements;
  }

  function stateOf(element) {
    const state = {};
    if (element.matches("details")) state.open = element.open;
    if (element.matches("input, select")) state.value = element.value;
    if (element.matches("input")) state.caret = [element.selectionStart, element.selectionEnd];
    if (element.matches("[type=checkbox]")) state.checked = element.checked;
    if (element.matches("[aria-sort] > button")) state.sort = element.parentElement.ariaSort;
    if (element.scrollLeft || element.scrollTop) state.at = [element.scrollLeft, element.scrollTop];
    if (element === document.activeElement) state.focus = true;
    return state;
  }

  function save() {
    const saved = { href: location.href, y: scrollY, states: [], anchors: [] };
    for (const [name, element] of named()) {
      const state = stateOf(element);
      if (Object.keys(state).length) saved.states.push([name, state]);
      const { top, height } = element.getBoundingClientRect();
      const isSeen = height && top >= 0 && top < innerHeight && element.checkVisibility?.() !== false;
      // What has the focus stays put first, and a table's rows last, as they may change places.
      const rank = state.focus ? 0 : element.closest("tbody") ? 2 : 1;
      if (scrollY && isSeen) saved.anchors.push([name, top, rank]);
    }
    saved.anchors.sort((a, b) => a[2] - b[2]);
    sessionStorage.setItem("place", JSON.stringify(saved));
  }

  function restoreControls(saved) {
    const elements = named();
    for (const [name, state] of saved.states) {
      const element = elements.get(name);
      if (!element) continue;
      for (const key of ["value", "checked"]) {
        if (!(key in state) || element[key] === state[key]) continue;
        element[key] = state[key];
        for (const type of ["input", "change"]) element.dispatchEvent(new Event(type, { bubbles: true }));
      }
      for (let n = 0; n < 2 && state.sort && element.parentElement.ariaSort !== state.sort; n++) {
        element.click();
      }
    }
  }

  function restorePlace(saved) {
    const elements = named();
    const states = saved.states.map(([name, state]) => [elements.get(name), state]);
    for (const [element, state] of states) if (element && "open" in state) element.open = state.open;
    for (const [element, state] of states) {
      if (state.at) element?.scrollTo(...state.at);
      if (state.focus) element?.focus({ preventScroll: true });
      if (state.focus && Number.isInteger(state.caret?.[0])) element?.setSelectionRange(...state.caret);
    }
    const [name, top] = saved.anchors.find(([name]) => elements.has(name)) ?? [];
    const y = name ? scrollY + elements.get(name).getBoundingClientRect().top - top : saved.y;
    scrollTo({ top: y, behavior: "instant" });
  }

  function isBusy() {
    const isChoosing = CSS.supports("selector(:open)") && document.querySelector("select:open");
    const hasMarked = getSelection().type === "Range";
    return isPressed || isChoosing || hasMarked || Date.now() - lastAction < QUIET_MS;
  }

  function sayLost(isLost) {
    document.getElementById("lost")?.remove();
    if (!isLost) return;
    const notice = { id: "lost", className: "notice", textContent: follow.dataset.lost };
    document.body.append(Object.assign(document.createElement("p"), notice));
  }

  async function poll() {
    const start = Date.now();
    if (isOn.checked && !document.hidden) {
      const answer = await fetch(location.href, { method: "HEAD" }).catch(() => null);
      const digest = answer?.headers.get("ETag");
      sayLost(!digest);
      if (digest && digest !== `"${follow.dataset.digest}"` && isOn.checked && !isBusy()) {
        save();
        history.scrollRestoration = "manual";
        location.reload();
        return;
      }
    }
    // A slow page asks less often, so that the run keeps the processor.
    setTimeout(poll, Math.max(POLL_MS, 10 * (Date.now() - start)));
  }

  const saved = JSON.parse(sessionStorage.getItem("place"));
  sessionStorage.removeItem("place");
  if (saved?.href === location.href) {
    restoreControls(saved);
    restorePlace(saved);
    // The browser goes to the address's anchor when it has loaded the page.
    addEventListener("pageshow", () => {
      restorePlace(saved);
      // Any sooner, and the browser would put back its own position.
      setTimeout(() => (history.scrollRestoration = "auto"), QUIET_MS);
    }, { once: true });
  }
  isOn.checked = !sessionStorage.getItem("paused");
  isOn.addEventListener("change", () => sessionStorage.setItem("paused", isOn.checked ? "" : "yes"));
  for (const type of ["keydown", "input", "wheel", "touchmove", "pointerdown", "pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      lastAction = Date.now();
      if (type.startsWith("pointer")) isPressed = type === "pointerdown";
    }, { passive: true });
  }
  addEventListener("pointermove", (event) => (isPressed = event.buttons > 0));
  follow.hidden = false;
  setTimeout(poll, POLL_MS);
})();
