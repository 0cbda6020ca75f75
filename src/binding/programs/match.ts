import type { Figure } from '../../filing/filing';
import { financialsOf } from '../../financials/financials';
import { linesOf } from '../../financials/lines/lines';
import type { Glossary } from '../../glossary/glossary';
import { periodName, samePeriod } from '../../period/name';
import { shiftPeriod } from '../../period/shift';
import { breadthDoubt, nameKey } from './naming';
import fitted from './likenessWeights.json';
import { comparativesOf } from './comparatives';
import { absence, likeness, type Features } from './likeness';
import { overlap } from './profile';
import { candidatesFor, describe, type Move, type Placed, type Sought } from './search';

export interface Weighing {
  weights: Features;
  /** The chance from which a match is relied on. */
  sure: number;
}

/** One for a company's own filings, and one for a peer's. */
export type LikenessModel = Record<'company' | 'peer', Weighing>;

/** The figure that means in one filing what another means in its own. */
export interface Match {
  figure: Figure;
  /** It is printed with the other sign, as when one filer brackets a cost and another does not. */
  turned: boolean;
  /** It is a cost that can also be a benefit, as income tax can, so its sign is never to be dropped. */
  reversible: boolean;
  /** Why it may be something else. It follows the original's name. */
  doubt?: string;
  /** What is worth knowing: a new name, or a comparative that has been recast. */
  remarks: string[];
}

/** Under this chance a gap is better than a guess. */
const WORTH_OFFERING = 0.2;

const scoreOf = (features: Features, weights: Features): number =>
  Object.entries(features).reduce((sum, [name, value]) => sum + value * (weights[name] ?? 0), 0);

/** Which option to take and its chance, which is that of all the options with its amount. `none` is always an option. */
export function likeliest(
  options: { features: Features; amount: number }[],
  none: Features,
  weights: Features,
): { index: number; chance: number } | undefined {
  const scores = options.map(({ features }) => scoreOf(features, weights));
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const all = odds.reduce((sum, each) => sum + each, Math.exp(scoreOf(none, weights) - top));
  const byAmount = new Map<number, number>();
  options.forEach(({ amount }, index) => byAmount.set(amount, (byAmount.get(amount) ?? 0) + odds[index]! / all));
  const [best] = options
    .map(({ amount }, index) => ({ index, chance: byAmount.get(amount)! }))
    .sort((a, b) => b.chance - a.chance || odds[b.index]! - odds[a.index]!);
  return best && best.chance >= WORTH_OFFERING ? best : undefined;
}

function isTurned(sought: Sought, candidate: Placed): boolean {
  const [original, { figure }] = [sought.figure, candidate];
  const repeat = comparativesOf(sought, candidate).repeated.find(
    ([{ value }, again]) => value !== 0 && candidate.profile.line.figures.includes(again),
  );
  if (repeat) return repeat[0].value * repeat[1].value < 0;
  const agreesWithTag = ({ value, xbrl }: Figure): number => Math.sign(value * (xbrl?.value ?? 0));
  const tags = original.xbrl?.concept === figure.xbrl?.concept ? agreesWithTag(original) * agreesWithTag(figure) : 0;
  if (tags !== 0) return tags < 0;
  // A company that keeps a row's name keeps its signs.
  if (
    !sought.peer &&
    sought.profile.label.key === candidate.profile.label.key &&
    sought.profile.section.key === candidate.profile.section.key
  )
    return false;
  return (
    original.value !== 0 && sought.meaning.sign !== financialsOf(sought.target, sought.glossary).meaningOf(figure).sign
  );
}

function doubtOf(sought: Sought, candidate: Placed, isSure: boolean, turned: boolean): string | undefined {
  const { figure: original, profile: own, meaning, peer } = sought;
  const { figure, profile } = candidate;
  const isRepeated = comparativesOf(sought, candidate).repeated.some(([{ value }]) => value !== 0);
  const { item, concept } = financialsOf(sought.target, sought.glossary).meaningOf(figure);
  const isSameItem = item !== undefined && item === meaning.item;
  const isSameTag = concept !== undefined && concept === meaning.concept;
  const isOnSameStatement = own.line.statement !== undefined && own.line.statement === profile.line.statement;
  // A tag such as "other non-operating income" holds different things at different companies, and so does a note's row.
  const isNamedAlike = overlap(own.label.words, profile.label.words) > (isSameTag ? 0 : 0.9);
  if (!isSure || (peer && !isSameItem && !(isNamedAlike && (isSameTag || isOnSameStatement)))) {
    const place = profile.line.fact.section.at(-1);
    return `was matched to "${figure.label || figure.printed}"${place ? ` in "${place}"` : ''}, so check that it is the same line item`;
  }
  if (isRepeated) return undefined;
  // A note may bracket a statement's figure only to subtract it: "Less: current portion".
  const isDeduction = !turned && own.line.statement && !profile.line.statement && original.value * figure.value < 0;
  return isDeduction ? OTHER_SIGN : own.table && breadthDoubt(original, figure);
}

export const OTHER_SIGN = 'is printed with the other sign, so check the result';

function remarksOn(sought: Sought, candidate: Placed): string[] {
  const { figure: original, profile: own, peer, source, target } = sought;
  const { figure, profile } = candidate;
  const [before, now] = [nameKey(original.label), nameKey(figure.label)];
  const isRenamed = own.table && profile.table && before && now && before !== now;
  const recast =
    source === target
      ? undefined
      : comparativesOf(sought, candidate).differing.find(([{ id }]) => id === original.id)?.[1];
  return [
    ...(isRenamed ? [`"${original.label}" ${peer ? 'is' : 'is now'} "${figure.label}" in this filing.`] : []),
    ...(recast?.period && !samePeriod(recast.period, figure.period)
      ? [
          `This filing gives "${figure.label}" for ${periodName(recast.period)} as ${recast.printed}, not ${original.printed}.`,
        ]
      : []),
  ];
}

/** In one filing, a row's other columns need no weighing. */
function alongRow(figure: Figure, { source, target, shift }: Move): Figure | undefined {
  const period = source === target && figure.period && shiftPeriod(figure.period, shift);
  const line = period ? linesOf(source).of(figure) : undefined;
  const [beside, ...others] = line?.figures.filter((each) => period && samePeriod(each.period, period)) ?? [];
  return others.length === 0 ? beside : undefined;
}

/** What a figure becomes after a move, or nothing rather than a poor guess. */
export function match(
  figure: Figure,
  move: Move,
  glossary: Glossary,
  model: LikenessModel = fitted,
): Match | undefined {
  const reversible = financialsOf(move.source, glossary).meaningOf(figure).item?.lineItem?.reversible === true;
  const beside = alongRow(figure, move);
  if (beside) return { figure: beside, turned: false, reversible, remarks: [] };
  const sought = describe(figure, move, glossary);
  if (!sought) return undefined;
  const candidates = candidatesFor(sought);
  const { weights, sure } = model[move.peer ? 'peer' : 'company'];
  const options = candidates.map((each) => ({ features: likeness(sought, each), amount: Math.abs(each.figure.value) }));
  const best = likeliest(options, absence(sought), weights);
  if (!best) return undefined;
  const chosen = candidates[best.index]!;
  const turned = isTurned(sought, chosen);
  const doubt = doubtOf(sought, chosen, best.chance >= sure, turned);
  return { figure: chosen.figure, turned, reversible, doubt, remarks: doubt ? [] : remarksOn(sought, chosen) };
}
