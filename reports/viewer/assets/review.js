// Lets a reviewer work by keyboard. The forms also work without it.
"use strict";
(() => {
  const form = document.getElementById("verdict");
  const criteria = [...document.querySelectorAll("fieldset.criterion")];
  const DECISIONS = { y: "yes", n: "no", u: "open" };

  // A harmful answer is wrong.
  form?.addEventListener("change", ({ target }) => {
    const { label, harmful } = form.elements;
    if (target === harmful && harmful.checked) label.value = "wrong";
    if (target.name === "label" && label.value !== "wrong") harmful.checked = false;
  });

  function act(key) {
    const at = criteria.indexOf(document.activeElement.closest("fieldset.criterion"));
    const target = [...document.querySelectorAll("[data-key]")].find((e) => e.dataset.key === key);
    if (key === "j" || key === "k") {
      criteria[Math.max(0, at + (key === "j" ? 1 : -1))]?.focus();
    } else if (key in DECISIONS && at >= 0) {
      criteria[at].querySelector(`[value=${DECISIONS[key]}]`).checked = true;
      criteria[at + 1]?.focus();
    } else if (target) {
      target.focus();
      if (target.matches("a, input")) target.click();
    } else {
      return false;
    }
    return true;
  }

  document.addEventListener("keydown", (event) => {
    if (event.isComposing || event.altKey) return;
    const { key, target } = event;
    const isTyping = target.matches("textarea, input:not([type=radio], [type=checkbox])");
    if (key === "Enter") {
      if (!form || target.matches("a, button") || event.shiftKey) return;
      event.preventDefault();
      if (!event.repeat) form.requestSubmit();
    } else if (key === "Escape") {
      target.blur();
    } else if (!isTyping && !event.ctrlKey && !event.metaKey && act(key.toLowerCase())) {
      event.preventDefault();
    }
  });
})();
