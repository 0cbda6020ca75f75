import { applyScale } from '../notation';
import { readFigures } from '../prose/figures';
import type { Conventions, Reading } from '../reading';
import { withoutSuperscripts } from '../text';
import type { InterpretedRow } from './interpret';
import { MOST_SHARES } from './units';

const HOLDS_FIGURE = /[$€£] ?\(?\.?\d|\d,\d{3}|\d (?:million|billion|shares)/i;
const ABOUT_SHARES = /\b(?:shares|authorized|issued|outstanding)\b/i;
const PER_SHARE = /\.\d\d|\bpar\b/i;
const LONGEST_LABEL = 600;

/** The amounts that a label mentions in passing: allowances, tax effects, par values and share counts. */
export function readLabelFigures(
  { line, parents, readings, note }: InterpretedRow,
  conventions: Conventions,
): Reading[] {
  const { label } = line;
  if (label.text.length > LONGEST_LABEL || !HOLDS_FIGURE.test(label.text)) return [];
  const figures = readFigures(label, withoutSuperscripts(label), { start: 0, end: label.text.length }, conventions);
  const periods = readings.flatMap(([reading]) => reading?.period ?? []);
  const subject = label.text.split(/[,;(:]| [–—-] /)[0]?.trim() ?? '';
  const alike = new Map<string, Reading[]>();

  for (const figure of figures) {
    figure.parents = /\d/.test(subject) ? parents : [...parents, subject];
    const key = `${figure.label} ${figure.unit.kind}`;
    alike.set(key, [...(alike.get(key) ?? []), figure]);
    if (figure.xbrl) continue;
    if (figure.unit.kind === 'number' && ABOUT_SHARES.test(label.text)) figure.unit = { kind: 'shares' };
    const around = label.text.slice(figure.span.start, figure.span.end + 5);
    if (figure.unit.kind === 'money' && PER_SHARE.test(around) && figure.scale === 0)
      figure.unit = { ...figure.unit, kind: 'per-share' };
    if (figure.scale !== 0) continue;
    if (figure.unit.kind === 'money') figure.scale = note?.amounts ?? null;
    const shares = note?.shares ?? (note?.moneyOnly ? 0 : (note?.amounts ?? 0));
    if (figure.unit.kind === 'shares' && applyScale(figure.number, shares) <= MOST_SHARES) figure.scale = shares;
    figure.value = applyScale(figure.number, figure.scale);
  }
  // "Net of tax of $5, $3 and $4" follows the order of the columns.
  for (const list of alike.values()) {
    list.forEach(
      (figure, at) => (figure.period ??= (list.length === periods.length ? periods[at] : undefined) ?? null),
    );
  }
  const own = periods.every(({ end }) => end === periods[0]?.end) ? periods[0] : undefined;
  for (const figure of figures) figure.period ??= own ?? null;
  return figures;
}
