import { roundingOf } from '../../financials/rounding';
import { type Bound, type Printing } from './bound';
import { wording } from './consistency';

/** A later filing that moves a figure by less than this share of it has tidied it, and not changed its basis. */
const MATERIAL = 0.005;

function leewayOf({ best, value }: Printing): number {
  const rounding = best.choices.reduce((sum, { figure }) => sum + (figure ? roundingOf(figure) : 0), 0);
  return best.value === 0 ? rounding : rounding * Math.abs(value / best.value);
}

/** Whether two filings print the same amount, but for rounding and splits. */
export function agree(a: Printing, b: Printing): boolean {
  const [fine = 0, coarse = 0] = [leewayOf(a), leewayOf(b)].sort((p, q) => p - q);
  // Two figures printed to the same precision are simply different.
  return Math.abs(a.value - b.value) <= (fine === coarse ? fine : fine + coarse);
}

export function differMaterially(a: Printing, b: Printing): boolean {
  return !agree(a, b) && Math.abs(a.value - b.value) > Math.abs(b.value) * MATERIAL;
}

/** Whether two figures, of any filings and periods, stand in rows that measure the same thing. */
export function isSameLine(left: Bound, right: Bound): boolean {
  const [[a], [b]] = [left.choices, right.choices];
  if (!a?.line || !b?.line || left.unit !== right.unit) return false;
  if (a.line === b.line || (a.line.statement && a.line.statement === b.line.statement && a.term)) return true;
  const [tag, otherTag] = [a.figure?.xbrl, b.figure?.xbrl];
  if (
    tag &&
    otherTag &&
    JSON.stringify([tag.concept, tag.dimensions]) === JSON.stringify([otherTag.concept, otherTag.dimensions])
  )
    return true;
  return wording(a) === wording(b);
}
