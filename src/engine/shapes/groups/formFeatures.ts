import { linesOf } from '../../../financials/lines/lines';
import type { BreakdownLine } from '../../../financials/meaning';
import { periodFit } from '../../../financials/periodFit';
import { undated } from '../../../financials/undated';
import { signAskedBy } from '../choice';
import { figureIn, figuresIn, labelsOf, totalOf } from './group';
import { EQUITY } from './tableGroups';
import { share, type Sighting } from './sighting';

/** The share of a total that its members may leave out, as hedging gains are left out of revenue by region. */
const UNALLOCATED = 0.04;
const ROUNDING = 0.002;
const MOVEMENT = /\b(?:balance|beginning|ending|end of)\b|(?<!due |due \w+ |due \w+ \d+, )\b(?:19|20)\d\d$/i;
const RECONCILES = /statutory|reconcil|\brate\b/i;
const HALF_A_STATEMENT = /^total (?:current|non-?current|assets|liab)|^gross (?:profit|margin)$/i;

const sum = (values: number[]): number => values.reduce((all, each) => all + each, 0);

/** How the group's sum stands to the value that the question's words have on their own. */
export function describeWhole({ group, wanted, figures, add }: Sighting): void {
  const { wholes, periods, financials } = wanted;
  const valueOf = (line?: BreakdownLine): number =>
    (line && figureIn(line, periods.at(-1)!, financials.filing)?.value) ?? 0;
  const parts = group.lines.filter(({ role }) => !role.endsWith('total'));
  const total = valueOf(totalOf(group));
  // Members that are gathered from several tables are given the company's total, whatever they come to.
  const sizes = [group.foots ? total : 0, sum(parts.map(valueOf)), sum(figures.map(({ value }) => value))];
  add(
    'the whole found as its total',
    wholes.some(({ value }) => Math.abs(Number(value)) === Math.abs(total)),
  );
  const gaps = wholes.map(({ value, confidence }) => ({
    gap: Math.min(...sizes.map((size) => Math.abs(Math.abs(size / Number(value)) - 1))),
    confidence,
  }));
  const surest = (most: number): number =>
    Math.max(0, ...gaps.map(({ gap, confidence }) => (gap <= most ? confidence : 0)));
  add('adds up to the whole', surest(ROUNDING));
  add('nearly adds up to the whole', surest(UNALLOCATED));
  add('adds up to within half of the whole', surest(0.5));
  add(
    'adds up to a doubtful whole',
    gaps.some(({ gap }) => gap <= ROUNDING),
  );
  const isMember = ({ value }: { value: unknown }): boolean =>
    figures.some((figure) => value !== 0 && Math.abs(figure.value) === Math.abs(Number(value)));
  add('the whole is a member', Math.max(0, ...wholes.filter(isMember).map(({ confidence }) => confidence)));
  const isMoney = figures[0].unit.kind === 'money';
  add('not money, unlike the whole', !isMoney && wholes.find(({ status }) => status === 'answered')?.unit === 'money');
}

/** "Which line fell?" is about a group in which just one did. */
function describeChoice({ wanted, members, figures, add }: Sighting): void {
  const { ranking, isMove, periods, financials } = wanted;
  if (!ranking) return;
  add('choice: two members', members.length === 2);
  add('choice: number of members', Math.log(members.length));
  add(
    'choice: totals as members',
    figures.some(({ label }) => HALF_A_STATEMENT.test(label)),
  );
  const sign = signAskedBy(ranking);
  if (!sign) return;
  const fitting = members.filter((line) => {
    const [earlier, later] = [periods[0]!, periods.at(-1)!].map(
      (period) => figureIn(line, period, financials.filing)?.value ?? NaN,
    );
    return Math.sign(isMove ? later! - earlier! : later!) === sign;
  });
  add('choice: just one found that fits', fitting.length === 1);
  add('choice: one that fits is missing', fitting.length === 0);
}

/** What sort of group it is, whatever its words. */
export function describeForm(sighting: Sighting): void {
  const { group, wanted, members, figures, add } = sighting;
  const { periods, financials, terms, words } = wanted;
  const { filing } = financials;
  const [first] = figures;
  const differ = (keys: unknown[]): boolean => new Set(keys).size > 1;
  describeChoice(sighting);
  for (const origin of group.origins) add(`from ${origin}`);
  add('foots', group.foots);
  add('two members', members.length === 2);
  add('names repeat', new Set(labelsOf(members)).size < members.length);
  add('names repeat under headings', new Set(members.map(({ name }) => name)).size < members.length);
  // A tax rate's reconciliation adds up to the tax as well as its parts do.
  const isReconciling = ({ name }: { name: string }): boolean => RECONCILES.test(name);
  const asked = { name: `${words.map(({ text }) => text).join(' ')} ${wanted.split.words}` };
  if (isReconciling(members[0]!)) add(isReconciling(asked) ? 'a reconciliation is named' : 'a reconciliation, unasked');
  add(
    'members are dates or balances',
    share(members, ({ name }) => MOVEMENT.test(name) || !undated(name)),
  );
  add(
    'parts taken away',
    group.lines.some(({ role }) => role === 'elimination'),
  );
  add('mixed signs', figures.some(({ value }) => value < 0) && figures.some(({ value }) => value > 0));
  add(
    'zeros',
    share(figures, ({ value }) => value === 0),
  );
  add(
    'periods missing',
    share(periods, (period) => figuresIn(group, period, filing).length < 2),
  );
  add('members unlike in unit', differ(figures.map(({ unit }) => unit.kind)));
  add('members unlike in length', differ(figures.map(({ period }) => period?.months === 0)));
  add('members missing', 1 - figures.length / members.length);
  add('period fit', Math.max(-3, periodFit(first, periods.at(-1), filing)));
  const statement = linesOf(filing).of(first)?.statement;
  if (statement) add(`${statement} statement`);
  const isOfEquity = words.some(({ text }) => EQUITY.test(text));
  add(
    'equity, unasked',
    statement === 'balance' &&
      !isOfEquity &&
      figures.some(({ label, parents }) => /retained|paid-in|equity$/i.test(`${parents.at(-1) ?? ''} ${label}`)),
  );
  const isRevenue = share(figures, (figure) => financials.meaningOf(figure).item?.term === 'revenue') > 0.5;
  add('no term: revenue', terms.length === 0 && isRevenue);
  add('percentages', first.unit.kind === 'percent' && !wanted.split.isRate);
  add('amounts, unlike the rate', first.unit.kind !== 'percent' && wanted.split.isRate === true);
  add('not money', first.unit.kind !== 'money' && first.unit.kind !== 'percent');
  const [place, months] = [terms[0]?.term.lineItem?.statement, first.period?.months];
  add(
    'a flow or a balance, unlike the term',
    place !== undefined && months !== undefined && (place === 'balance') !== (months === 0),
  );
}
