import { paint, widthOf } from "./style.js";

/** Rows under a heading. The first `textColumns` are set to the left, and the rest to the right. */
export function table(rows: readonly (readonly (string | number)[])[], textColumns: number): string {
  const cells = rows.map((row) => row.map(String));
  const widths = (cells[0] ?? []).map((_, column) =>
    Math.max(...cells.map((row) => widthOf(row[column] ?? ""))),
  );
  const lines = cells.map((row) =>
    row
      .map((cell, column) => {
        const padding = " ".repeat((widths[column] ?? 0) - widthOf(cell));
        return column < textColumns ? cell + padding : padding + cell;
      })
      .join("  ")
      .trimEnd(),
  );
  return lines.map((line, index) => (index === 0 ? paint(line, "dim") : line)).join("\n");
}
