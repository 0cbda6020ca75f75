import type { Entry } from './layout';
import { type BodyRow, headersOf, type Shape } from './shape';

const FEWEST_LABELS = 2;

/** A column of words that come once each, as labels do. */
function holdsLabels(rows: BodyRow[], column: number): boolean {
  const entries = rows.flatMap(({ values }) => values[column] ?? []);
  const isLabel = ({ amount, content }: Entry): boolean => !amount && /^[A-Za-z].*[A-Za-z]/.test(content.text);
  const distinct = new Set(entries.map(({ content }) => content.text));
  return distinct.size >= FEWEST_LABELS && distinct.size > 0.8 * entries.length && entries.every(isLabel);
}

/** Sets one below another the parts of a table that stand side by side, each with its labels and the same headers. */
export function unfolded(shape: Shape): Shape {
  const { rows } = shape;
  const band = rows[0]?.band;
  if (!band || shape.width < 3 || rows.some((row) => row.band !== band)) return shape;
  const width = rows[0]?.values.findIndex((_, column) => column > 0 && holdsLabels(rows, column)) ?? -1;
  const parts = (shape.width + 1) / (width + 1);
  if (width < 1 || !Number.isInteger(parts)) return shape;
  const repeats = headersOf(shape).every((header, column, all) =>
    column % (width + 1) === width ? holdsLabels(rows, column) : header === all[column % (width + 1)],
  );
  if (!repeats) return shape;
  const [headers = [], printed = []] = [band.headers, band.printed].map((each) =>
    each.map((row) => row.slice(0, width)),
  );
  const narrow = { ...band, headers, printed };
  const height = (rows.at(-1)?.index ?? 0) + 1;
  const partOf = (part: number): BodyRow[] =>
    rows.flatMap((row) => {
      const from = part * (width + 1);
      const values = row.values.slice(from, from + width);
      const { content: label = row.label, indent = row.indent } = row.values[from - 1] ?? {};
      const named = part === 0 ? label.text !== '' : label !== row.label;
      if (!named && !values.some(Boolean)) return [];
      return { index: row.index + part * height, label: named ? label : { text: '' }, indent, values, band: narrow };
    });
  return { ...shape, width, rows: Array.from({ length: parts }, (_, part) => partOf(part)).flat() };
}
