// Sorts and filters tables, and keeps the reader's choices in the address. Pages are complete
// without the scripts.
"use strict";

const FILTER_FROM_ROWS = 4;
const MAX_NAMED_COLUMNS = 3;
const WORDS = JSON.parse(document.body.dataset.words);
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

function say(key, values = {}) {
  return WORDS[key].replace(/\{(\w+)\}/g, (_, name) =>
    values[name].toLocaleString(document.documentElement.lang),
  );
}

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// The query is the only state. Controls write to it, and each view draws itself from it.
const address = {
  views: [],
  get: (name) => new URLSearchParams(location.search).get(name) ?? "",
  set(values) {
    const url = new URL(location.href);
    for (const [name, value] of Object.entries(values)) {
      if (value) url.searchParams.set(name, value);
      else url.searchParams.delete(name);
    }
    history.replaceState(history.state, "", url);
    address.draw();
  },
  draw: () => address.views.forEach((view) => view()),
  watch(names, show) {
    let shown;
    const view = () => {
      const values = names.map(address.get);
      if (shown === JSON.stringify(values)) return;
      shown = JSON.stringify(values);
      show(...values);
    };
    address.views.push(view);
    view();
  },
  bind(control, name) {
    control.setAttribute("autocomplete", "off");
    control.addEventListener("input", () => address.set({ [name]: control.value }));
    address.watch([name], (value) => control.value === value || (control.value = value));
    return control;
  },
};
addEventListener("popstate", address.draw);

function statusLine() {
  const line = make("p");
  line.setAttribute("role", "status");
  return line;
}

function showOnly(items, isShown, status, none) {
  for (const item of items) item.hidden = !isShown(item);
  const some = items.filter((item) => !item.hidden).length;
  const count = some < items.length ? say("shown", { some, all: items.length }) : "";
  status.textContent = some ? count : say(none);
  status.className = some ? "" : "notice";
}

// A range sorts by its lower end and then by its upper one.
function figuresOf(cell) {
  const text = cell.textContent;
  const isGerman = document.documentElement.lang === "de";
  const scale = text.includes("%") ? 100 : 1;
  const written = (text.match(/−?\d+(?:[.,]\d+)*/g) ?? []).map((figure) => {
    const digits = figure.replaceAll(isGerman ? "." : ",", "").replace(",", ".");
    return parseFloat(digits.replace("−", "-")) / scale;
  });
  const figures = cell.dataset.value ? [Number(cell.dataset.value), ...written.slice(1)] : written;
  return figures.length ? [figures[0], figures[1] ?? figures[0]] : null;
}

function sorted(rows, column, sign) {
  const cells = rows.map((row) => row.cells[column]);
  const textOf = (cell) => cell.textContent.trim().replace(/^–$/, "") || null;
  const isFigure =
    cells.some((cell) => cell.matches(".figure")) ||
    cells.every((cell) => /^[−+]?\d/.test(textOf(cell) ?? "0"));
  const compare = isFigure ? (a, b) => a[0] - b[0] || a[1] - b[1] : collator.compare;
  const keyed = cells.map((cell) => ({ cell, key: isFigure ? figuresOf(cell) : textOf(cell) }));
  // Empty cells stay last in both directions.
  keyed.sort((a, b) => (a.key && b.key ? sign * compare(a.key, b.key) : !a.key - !b.key));
  return keyed.map(({ cell }) => cell.parentElement);
}

function makeSortable(table, rows, name) {
  const headings = Array.from(table.tHead.rows[0].cells);
  headings.forEach((heading, column) => {
    const button = make("button", { type: "button" });
    // A link cannot stand inside a button.
    if (heading.querySelector("a")) button.setAttribute("aria-label", heading.textContent);
    else button.append(...heading.childNodes);
    button.addEventListener("click", () => {
      const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
      address.set({ [name]: sign * (column + 1) });
    });
    heading.append(button);
  });
  address.watch([name], (order) => {
    const column = Math.abs(order) - 1;
    if (!headings[column] && !table.querySelector("[aria-sort]")) return;
    for (const heading of headings) heading.removeAttribute("aria-sort");
    headings[column]?.setAttribute("aria-sort", order > 0 ? "ascending" : "descending");
    table.tBodies[0].append(...(headings[column] ? sorted(rows, column, Math.sign(order)) : rows));
  });
}

function addFilter(table, rows, name) {
  const input = make("input", { type: "search", placeholder: say("filter") });
  input.setAttribute("aria-label", say("filter"));
  const status = statusLine();
  table.parentElement.before(address.bind(input, name), status);
  address.watch([name], (query) => {
    const terms = query.toLowerCase().split(/\s+/);
    const matches = (row) => {
      const text = Array.from(row.cells, (cell) => cell.textContent).join(" ").toLowerCase();
      return terms.every((term) => text.includes(term));
    };
    showOnly(rows, matches, status, "no_row");
  });
}

// Names the columns that lie outside the box, since a phone shows no scroll bar.
function addCue(box) {
  const cue = make("p", { className: "cue", hidden: true });
  const frame = make("div");
  box.replaceWith(frame);
  frame.append(cue, box);
  const named = (key, headings) => {
    const names = headings.slice(0, MAX_NAMED_COLUMNS).map((heading) => heading.textContent);
    const more = headings.length - names.length;
    return names.length ? say(key, { names: names.join(", ") + (more ? ` +${more}` : "") }) : "";
  };
  const update = () => {
    const hidden = box.scrollWidth - box.clientWidth;
    cue.hidden = hidden <= 1;
    box.classList.toggle("goes-on", hidden - box.scrollLeft > 4);
    if (cue.hidden) return;
    const { left, right } = box.getBoundingClientRect();
    const headings = Array.from(box.querySelectorAll("thead th"));
    const after = headings.filter((each) => each.getBoundingClientRect().right > right + 1);
    const before = headings.filter((each) => each.getBoundingClientRect().left < left - 1);
    cue.textContent = named("more_right", after) || named("more_left", before) || say("scroll");
    // The cue never shrinks, so that the table does not jump under the reader's finger.
    cue.style.minHeight = `${cue.offsetHeight}px`;
  };
  box.addEventListener("scroll", update, { passive: true });
  new ResizeObserver(() => requestAnimationFrame(update)).observe(box);
}

const focused = document.activeElement;
document.querySelectorAll("table.sortable:not(.run table)").forEach((table, index) => {
  const rows = Array.from(table.tBodies[0].rows);
  if (rows.length > 1) makeSortable(table, rows, `sort${index + 1}`);
  if (rows.length >= FILTER_FROM_ROWS) addFilter(table, rows, `rows${index + 1}`);
});
// On a phone a run's tables have no header, and each cell names its column.
for (const table of document.querySelectorAll(".run table.sortable")) {
  for (const cell of table.querySelectorAll("td")) {
    cell.dataset.label = table.tHead.rows[0].cells[cell.cellIndex]?.textContent ?? "";
  }
}
document.querySelectorAll(".scroll").forEach(addCue);
// An element loses the focus when its table is moved.
if (focused !== document.activeElement) focused.focus({ preventScroll: true });
