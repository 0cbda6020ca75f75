import { applyScale } from '../amounts/notation';
import { type Conventions, markGuessed, rescale } from '../blocks/conventions';
import { legible } from '../blocks/text';
import type { Figure } from '../filing';
import { readFigures } from '../prose/figures';
import type { InterpretedRow } from './interpret';
import { MOST_SHARES } from './magnitude';

const HOLDS_FIGURE = /[$€£] ?\(?\.?\d|\d,\d{3}|\d (?:million|billion|shares)/i;
const ABOUT_SHARES = /\b(?:shares|authorized|issued|outstanding)\b/i;
const PER_SHARE = /\.\d\d|\bpar\b/i;
const LONGEST_LABEL = 600;

/** A label dates its amounts with no preposition: "$28,830 – 2009, $29,905 – 2008", or "2009 – $28,830". */
function yearBeside({ span }: Figure, label: string): number {
  const [, year] =
    /^(?: shares)? ?[–—-] ?(\d{4})\b(?! ?[–—-])/.exec(label.slice(span.end)) ??
    /\b(\d{4}) ?[–—:-] ?$/.exec(label.slice(0, span.start)) ??
    [];
  return Number(year);
}

/** The amounts that a label mentions in passing: allowances, tax effects, par values and share counts. */
export function readLabelFigures(
  { line, parents, figures: cells, note }: InterpretedRow,
  conventions: Conventions,
): Figure[] {
  const { label } = line;
  if (label.text.length > LONGEST_LABEL || !HOLDS_FIGURE.test(label.text)) return [];
  const figures = readFigures(label, legible(label), { start: 0, end: label.text.length }, conventions);
  const periods = cells.flatMap(([figure]) => figure?.period ?? []);
  const subject = label.text.split(/[,;(:]| [–—-] /)[0]?.trim() ?? '';
  const alike = new Map<string, Figure[]>();

  for (const figure of figures) {
    figure.parents = /\d/.test(subject) ? parents : [...parents, subject];
    figure.label ||= subject;
    const key = `${figure.label} ${figure.unit.kind}`;
    alike.set(key, [...(alike.get(key) ?? []), figure]);
    if (figure.xbrl) continue;
    const year = yearBeside(figure, label.text);
    figure.period = periods.find(({ fiscalYear }) => fiscalYear === year) ?? figure.period;
    if (cells.flat().some(({ forecast }) => forecast)) figure.forecast = true;
    if (figure.unit.kind === 'number' && ABOUT_SHARES.test(label.text)) figure.unit = { kind: 'shares' };
    const around = label.text.slice(figure.span.start, figure.span.end + 5);
    if (figure.unit.kind === 'money' && PER_SHARE.test(around) && figure.scale === 0)
      figure.unit = { ...figure.unit, kind: 'per-share' };
    if (figure.scale !== 0) continue;
    if (figure.unit.kind === 'money') rescale(figure, note?.amounts ?? null);
    if (figure.scale === null) markGuessed(figure, 'scale');
    const shares = note?.shares ?? (note?.moneyOnly ? 0 : (note?.amounts ?? 0));
    if (figure.unit.kind === 'shares' && applyScale(figure.number, shares) <= MOST_SHARES) rescale(figure, shares);
  }
  // "Net of tax of $5, $3 and $4" follows the order of the columns, and a lone figure is the latest.
  const latest = periods.toSorted((a, b) => (b.end ?? '').localeCompare(a.end ?? ''))[0];
  for (const list of alike.values()) {
    list.forEach(
      (figure, at) =>
        (figure.period ??= (list.length === periods.length ? periods[at] : at === 0 ? latest : null) ?? null),
    );
  }
  return figures;
}
