import type { Figure, Filing } from '../filing/filing';
import { periodName } from '../period/name';
import { NUMBER_WORD, numberOfWords } from '../period/numberWords';

/** What a filing tells of the shares that its per-share amounts are counted in. */
export interface ShareBasis {
  /** The average number of shares, by the name of each period of its income statement, the latest first. */
  counts: Map<string, number>;
  /** The splits that it speaks of, as new shares for each old one. */
  announced: number[];
}

const NET_INCOME = /^(?:consolidated )?net \(?(?:income|earnings|loss)|^(?:profit|earnings)\b/i;
const NOT_EARNINGS = /dividend|continu|book value/i;
/** Below this, a cent of rounding is too much of the amount to count shares by. */
const LEAST_PER_SHARE = 0.2;
const COUNT = String.raw`\d+(?:\.\d+)?|${NUMBER_WORD}`;
const SPLIT = new RegExp(
  String.raw`\b(${COUNT})(?:[ ‑–-]+for[ ‑–-]+|:)(${COUNT})\b(?=[^.]{0,60}\bsplit)|\bsplit\b[^.]{0,80}?\b(${COUNT})[ ‑–-]+for[ ‑–-]+(${COUNT})\b`,
  'gi',
);

function countsIn({ tables }: Filing): Map<string, number> {
  const rows = tables.flatMap(({ statement, rows }) => (statement === 'income' ? rows : []));
  const figures = rows.flatMap(({ cells }) =>
    cells.flatMap(({ figure }) => (figure?.period && !figure.change ? figure : [])),
  );
  const counts = new Map<string, number>();
  const periods = figures.map(({ period }) => period!).sort((a, b) => b.fiscalYear - a.fiscalYear);
  for (const name of new Set(periods.map(periodName))) {
    const last = (suits: (figure: Figure) => boolean): number | undefined =>
      figures.findLast((figure) => periodName(figure.period!) === name && suits(figure))?.value;
    const shares = last(({ unit, scale }) => unit.kind === 'shares' && scale !== null);
    const income = last(
      ({ unit, label }) => unit.kind === 'money' && NET_INCOME.test(label) && !/controlling|minority/i.test(label),
    );
    const perShare = last(({ unit, label }) => unit.kind === 'per-share' && !NOT_EARNINGS.test(label));
    const count = shares ?? (income && perShare && Math.abs(perShare) >= LEAST_PER_SHARE ? income / perShare : 0);
    if (count > 0) counts.set(name, count);
  }
  return counts;
}

function countOf(written: string): number {
  return Number(written) || numberOfWords(written);
}

function announcedIn({ facts }: Filing): number[] {
  const ratios = facts
    .filter(({ text }) => /split/i.test(text))
    .flatMap(({ text }) =>
      [...text.matchAll(SPLIT)].map(([, a, b, c, d]) => {
        const ratio = countOf(a ?? c!) / countOf(b ?? d!);
        // A reverse split is called both "1-for-10" and "10-for-1".
        return /reverse/i.test(text) ? Math.min(ratio, 1 / ratio) : ratio;
      }),
    );
  return [...new Set(ratios)].filter((ratio) => ratio > 0 && Number.isFinite(ratio) && ratio !== 1);
}

export function shareBasisOf(filing: Filing): ShareBasis {
  return { counts: countsIn(filing), announced: announcedIn(filing) };
}
