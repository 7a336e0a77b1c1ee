// Filters a case's runs and compares two of them. It builds on report.js and diff.js.
"use strict";

(() => {
  const FIELDS = ["model", "repeat", "outcome", "harm"];
  const CONTEXT_LINES = 3;
  const CHUNK_LINES = 1000;
  const runs = Array.from(document.querySelectorAll(".run"));
  const section = document.getElementById("side-by-side");
  if (!runs.length || !section) return;
  const unfiltered = Object.fromEntries([...FIELDS, "text"].map((name) => [name, ""]));

  function addRunFilters() {
    const form = make("div", { className: "filters" });
    const fields = FIELDS.filter((name) => name in runs[0].dataset);
    for (const name of fields) {
      const values = new Set([...runs.map((run) => run.dataset[name]), address.get(name)]);
      const options = [...values].filter(Boolean).sort(collator.compare).map((each) => new Option(each, each));
      const select = make("select", { name }, new Option(say("all"), ""), ...options);
      form.append(make("label", {}, say(name), address.bind(select, name)));
    }
    const search = address.bind(make("input", { type: "search", name: "text" }), "text");
    const onclick = () => address.set(unfiltered);
    form.append(make("label", {}, say("search"), search), make("button", { onclick }, say("reset")));
    const status = statusLine();
    runs[0].before(form, status);
    address.watch(["text", ...fields], (text, ...values) => {
      const matches = ({ dataset }) =>
        fields.every((name, at) => !values[at] || dataset[name] === values[at]) &&
        (!text || (dataset.answer ?? "").toLowerCase().includes(text.toLowerCase()));
      showOnly(runs, matches, status, "no_run");
    });
  }

  const isEqual = ([left, right]) => left?.key === right?.key;

  function pairOf(row) {
    if (isEqual(row)) {
      return make("div", { className: "pair equal" }, ...row.map(({ text }) => make("div", {}, text)));
    }
    const pieces = row[0] && row[1] && diff.pieces(row[0].text, row[1].text);
    const cells = ["left", "right"].map((className, side) => {
      if (!row[side]) return make("div", { className: "gap" });
      const own = pieces?.[side] ?? [[row[side].text, false]];
      const nodes = own.map(([text, differs]) => (differs ? make("mark", {}, text) : text));
      return make("div", { className }, ...nodes);
    });
    return make("div", { className: "pair" }, ...cells);
  }

  // A button that gives way to the rows, so that only what a reader asks for is drawn.
  function fold(text, rows) {
    const button = make("button", { type: "button" }, text);
    button.addEventListener("click", () => {
      const lines = chunkOf(rows);
      button.replaceWith(lines);
      lines.focus({ preventScroll: true });
    });
    return button;
  }

  function chunkOf(rows) {
    const drawn = rows
      .slice(0, CHUNK_LINES)
      .map((row) => (row.equal ? fold(say("equal_lines", { count: row.equal.length }), row.equal) : pairOf(row)));
    if (rows.length > CHUNK_LINES) drawn.push(fold(say("more_lines"), rows.slice(CHUNK_LINES)));
    return make("div", { className: "chunk", tabIndex: -1 }, ...drawn);
  }

  function folded(rows) {
    const kept = [];
    for (let start = 0, end; start < rows.length; start = end) {
      for (end = start + 1; end < rows.length && isEqual(rows[start]) && isEqual(rows[end]); ) end++;
      const own = rows.slice(start, end);
      if (own.length <= 3 * CONTEXT_LINES) kept.push(...own);
      else {
        const [before, after] = [own.splice(0, CONTEXT_LINES), own.splice(-CONTEXT_LINES)];
        kept.push(...before, { equal: own }, ...after);
      }
    }
    return kept;
  }

  function showDiff(sides, remarks) {
    const limit = Number(section.dataset.maxLines);
    const lines = sides.map(({ source }) => diff.linesOf(source.dataset.answer ?? ""));
    const rows = diff.aligned(...lines.map((own) => own.slice(0, limit)));
    const some = rows.filter((row) => !isEqual(row)).length;
    const empty = sides.filter((_, side) => !lines[side].length);
    const isCut = sides.some(({ source }, side) => "cut" in source.dataset || lines[side].length > limit);
    if (isCut) remarks.push(say("too_long"));
    if (empty.length) remarks.push(...empty.map(({ name }) => say("no_answer", { name })));
    else if (some || isCut) remarks.push(say("differing", { some, all: rows.length }), say("formatted_alike"));
    else remarks.push(say("same"));
    const names = sides.map(({ id, name, source }, side) => {
      const title = source === section ? name : make("a", { href: `#${id}` }, name);
      return make("div", { className: side ? "right" : "left" }, title);
    });
    section.querySelector("[role=status]").textContent = remarks.join(" ");
    section
      .querySelector(".diff")
      .replaceChildren(make("div", { className: "pair names" }, ...names), chunkOf(folded(rows)));
  }

  function showFindings(sides) {
    section.querySelectorAll(".pane").forEach((pane, side) => {
      const { name, source } = sides[side];
      pane.replaceChildren(make("h3", {}, name));
      if (source === section) return;
      const copy = source.lastElementChild.cloneNode(true);
      for (const element of copy.querySelectorAll("[id]")) element.removeAttribute("id");
      for (const cue of copy.querySelectorAll(".cue")) cue.remove();
      pane.append(copy);
      copy.querySelectorAll(".scroll").forEach(addCue);
    });
  }

  function addComparison() {
    const choices = runs.map((run) => ({ id: run.id, name: run.firstElementChild.textContent, source: run }));
    if ("answer" in section.dataset) choices.push({ id: "reference", name: say("reference"), source: section });
    if (choices.length < 2) return;
    const answered = choices.filter(({ source }) => source.dataset.answer);
    const [first, ...others] = answered.length > 1 ? answered : choices;
    const rival = others.find(({ source }) => source.dataset.model !== first.source.dataset.model);
    const usual = [first, rival ?? others[0]];
    const [left, right] = section.querySelectorAll("select");
    for (const select of [left, right]) {
      select.append(...choices.map(({ id, name }) => new Option(name, id)));
      select.addEventListener("change", () => address.set({ left: left.value, right: right.value }));
    }
    const findings = section.querySelector("details");
    let sides;
    findings.addEventListener("toggle", () => findings.open && showFindings(sides));
    address.watch(["left", "right"], (...ids) => {
      sides = ids.map((id, side) => choices.find((each) => each.id === id) ?? usual[side]);
      [left.value, right.value] = sides.map(({ id }) => id);
      showDiff(sides, ids.some((id, side) => id && id !== sides[side].id) ? [say("unknown_run")] : []);
      if (findings.open) showFindings(sides);
    });
    section.hidden = false;
  }

  function reveal(hash, scrolls = true) {
    const target = document.getElementById(hash.slice(1));
    const run = target?.closest(".run");
    if (!run) return;
    if (run.hidden && scrolls) address.set(unfiltered);
    for (let box = target; (box = box.closest("details")); box = box.parentElement) box.open = true;
    if (scrolls) target.scrollIntoView();
  }

  addComparison();
  if (runs.length > 1) {
    for (const run of runs) run.open = false;
    addRunFilters();
  }
  // A link to the anchor that the address already has causes no `hashchange`.
  addEventListener("click", ({ target }) => {
    if (target.closest("a[href^='#']")?.hash === location.hash) reveal(location.hash);
  });
  addEventListener("hashchange", () => reveal(location.hash));
  // Filters that were set after following a link outlast a reload and Back.
  reveal(location.hash, !document.getElementById(location.hash.slice(1))?.closest(".run")?.hidden);
})();
