import { rescale } from '../blocks/conventions';
import type { Figure } from '../filing';

const NET_INCOME = /^net \(?(?:income|earnings|loss|profit)/i;
const DENOMINATOR = /average|basic|dilut|used/i;
const SCALES = [0, 3, 6];
/** In powers of ten. Minority interests and discontinued operations keep earnings from dividing exactly. */
const TOLERANCE = 0.3;

function namesDenominator({ unit, label, parents, number }: Figure): boolean {
  return unit.kind === 'shares' && number > 0 && DENOMINATOR.test(`${parents.at(-1)} ${label}`);
}

/** The scale of share counts at which one column's net income divides into its earnings per share. */
function impliedScale(column: Figure[]): number | undefined {
  const income = column.findLast(
    ({ unit, label, scale }) => unit.kind === 'money' && scale !== null && NET_INCOME.test(label),
  );
  const earnings = column.filter(({ unit, label }) => unit.kind === 'per-share' && !/dividend/i.test(label));
  const shares = column.findLast(namesDenominator);
  if (!income || !shares) return undefined;
  const powers = earnings.map(({ value }) => Math.log10(Math.abs(income.value / value / shares.number)));
  return SCALES.find((scale) => powers.some((power) => Math.abs(power - scale) < TOLERANCE));
}

/** "In millions, except share data" heads whole shares, thousands and millions alike, but earnings per share tell which. */
export function tieOutShares(figures: Figure[]): void {
  const counts = figures.filter((figure) => namesDenominator(figure) && !figure.xbrl);
  const columns = [...new Set(counts.map(({ column }) => column))];
  const scales = columns.flatMap((at) => impliedScale(figures.filter(({ column }) => column === at)) ?? []);
  const [scale] = scales;
  if (scale !== undefined && scales.every((each) => each === scale)) for (const count of counts) rescale(count, scale);
}
