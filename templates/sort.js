for (const heading of document.querySelectorAll("table.sortable th")) {
  heading.addEventListener("click", () => {
    const table = heading.closest("table");
    const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    const text = (row) => row.cells[heading.cellIndex].textContent.trim();
    const compare = (a, b) => a - b || a.localeCompare(b, undefined, { numeric: true });
    const rows = [...table.tBodies[0].rows];
    // Blanks stay at the bottom either way.
    rows.sort((a, b) => !text(a) - !text(b) || direction * compare(text(a), text(b)));
    table.tBodies[0].append(...rows);
    for (const other of table.querySelectorAll("th")) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  });
}
