// Adds sorting, filtering and the side-by-side view. Pages are complete without it.
"use strict";

const FILTER_FROM_ROWS = 4;
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

function sortBy(table, heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const isFigure = heading.classList.contains("figure");
  const keyed = Array.from(table.tBodies[0].rows, (row) => {
    const cell = row.cells[heading.cellIndex];
    return { row, key: isFigure ? parseFloat(cell.dataset.value) : cell.textContent };
  });
  // Rows without a figure stay last in both directions.
  keyed.sort((a, b) =>
    isFigure
      ? Number.isNaN(a.key) - Number.isNaN(b.key) || sign * (a.key - b.key) || 0
      : sign * collator.compare(a.key, b.key),
  );
  table.tBodies[0].append(...keyed.map(({ row }) => row));
}

function makeSortable(table) {
  for (const heading of table.tHead.rows[0].cells) {
    const button = document.createElement("button");
    button.type = "button";
    // A link cannot stand inside a button.
    if (heading.querySelector("a")) button.setAttribute("aria-label", heading.textContent);
    else button.append(...heading.childNodes);
    button.addEventListener("click", () => sortBy(table, heading));
    heading.append(button);
  }
}

function addFilter(before, items, textOf) {
  const input = document.createElement("input");
  input.type = "search";
  input.placeholder = document.body.dataset.filter;
  input.setAttribute("aria-label", document.body.dataset.filter);
  input.addEventListener("input", () => {
    const terms = input.value.toLowerCase().split(/\s+/);
    for (const item of items) {
      const text = textOf(item).toLowerCase();
      item.hidden = !terms.every((term) => text.includes(term));
    }
  });
  before.before(input);
}

function showSideBySide(section, runs) {
  const rival = runs.findIndex((run) => run.dataset.model !== runs[0].dataset.model);
  section.querySelectorAll("select").forEach((select, side) => {
    select.append(...runs.map((run) => new Option(run.querySelector("summary").textContent)));
    select.selectedIndex = side && Math.max(rival, 1);
    const show = () => {
      const copy = runs[select.selectedIndex].lastElementChild.cloneNode(true);
      section.querySelectorAll(".pane")[side].replaceChildren(copy);
    };
    select.addEventListener("change", show);
    show();
  });
  section.hidden = false;
}

function openLinkedRun() {
  const run = document.getElementById(location.hash.slice(1));
  if (run?.matches(".run")) {
    run.open = true;
    run.scrollIntoView();
  }
}

for (const table of document.querySelectorAll("table.sortable:not(.run table)")) {
  const rows = Array.from(table.tBodies[0].rows);
  if (rows.length > 1) makeSortable(table);
  if (rows.length >= FILTER_FROM_ROWS) {
    const textOf = (row) => Array.from(row.cells, (cell) => cell.textContent).join(" ");
    addFilter(table.parentElement, rows, textOf);
  }
}

const runs = Array.from(document.querySelectorAll(".run"));
if (runs.length > 1) {
  showSideBySide(document.getElementById("side-by-side"), runs);
  for (const run of runs) run.open = false;
  addFilter(runs[0], runs, (run) => run.textContent);
  addEventListener("hashchange", openLinkedRun);
  openLinkedRun();
}
