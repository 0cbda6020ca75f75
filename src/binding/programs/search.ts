import type { Figure, Filing } from '../../filing/filing';
import { latestPeriod } from '../../filing/reportedPeriod';
import { financialsOf } from '../../financials/financials';
import type { Meaning } from '../../financials/meaning';
import type { Glossary } from '../../glossary/glossary';
import { periodName, samePeriod } from '../../period/name';
import type { Period } from '../../period/period';
import { shiftPeriod, type Shift } from '../../period/shift';
import type { Item } from '../../query/expression';
import { contentWords } from '../../text/words';
import { FigureFinder } from '../figures/findFigures';
import { overlap, profilesOf, type Profile } from './profile';
import { tablesLike } from './tables';

/** From one filing to another, or to other periods of the same one. */
export interface Move {
  source: Filing;
  target: Filing;
  shift: Shift;
  /** The target is another company's. */
  peer: boolean;
}

export interface Placed {
  figure: Figure;
  profile: Profile;
}

/** A figure, and all that is known of it before its like is looked for. */
export interface Sought extends Placed, Move {
  glossary: Glossary;
  meaning: Meaning;
  /** The one that is wanted in the target. */
  period: Period | null;
  /** What its line prints for each period, by the period's name. The target may print these again. */
  history: [period: string, figure: Figure][];
  /** What a question for it would be given in the target, best first. */
  found: Figure[];
  /** The target's consolidated figure for its line item, when it is the source's. */
  itemFigure?: Figure;
}

const MOST_CANDIDATES = 30;

/** The figure as a question would name it. */
function itemOf({ label, parents, header, unit }: Figure, { item: term, members }: Meaning, { line }: Profile): Item {
  const naming = term ? members.map(({ name }) => name) : [label, ...members.map(({ name }) => name)];
  const around = term && members.length === 0 ? [] : [...parents, header, line.fact.section.at(-1) ?? ''];
  const undated = (texts: string[]): Item['words'] =>
    contentWords(texts.join(' ')).filter(({ stem }) => !/^\d{4}$/.test(stem));
  return {
    term,
    words: undated(naming),
    context: undated(around),
    unit: unit.kind,
    ...(members.length > 0 && { members }),
  };
}

export function describe(figure: Figure, move: Move, glossary: Glossary): Sought | undefined {
  const profiles = profilesOf(move.source);
  const profile = profiles.of(figure);
  if (!profile) return undefined;
  const financials = financialsOf(move.source, glossary);
  const meaning = financials.meaningOf(figure);
  const period = figure.period && shiftPeriod(figure.period, move.shift);

  const periods = new Set(
    profile.kin.flatMap(({ figures }) => figures.flatMap((each) => (each.period ? periodName(each.period) : []))),
  );
  const history = [...(move.peer ? [] : periods)].flatMap((name): Sought['history'] => {
    const printed = profiles.printed(profile, name);
    return printed.some(({ id }) => id === figure.id)
      ? [[name, figure]]
      : printed.length === 1
        ? [[name, printed[0]!]]
        : [];
  });

  const item = itemOf(figure, meaning, profile);
  const statements = profile.line.statement ? [profile.line.statement] : [];
  const finder = new FigureFinder(move.target, glossary, { statements });
  const found =
    item.term || item.words.length > 0 ? finder.find(item, period ?? undefined).map((each) => each.figure) : [];

  const consolidated = meaning.item && figure.period && financials.figureFor(meaning.item, figure.period);
  const isConsolidated = consolidated && Math.abs(consolidated.value) === Math.abs(figure.value);
  const itemFigure =
    isConsolidated && period ? financialsOf(move.target, glossary).figureFor(meaning.item!, period)?.figure : undefined;
  return { ...move, glossary, figure, profile, meaning, period, history, found, itemFigure };
}

export const isAtDate = ({ period }: Figure): boolean => period?.months === 0;

/** An undated figure may be for the filing's own period, and no other. */
function isFor({ period }: Figure, { period: wanted, target }: Sought): boolean {
  return period && wanted
    ? samePeriod(period, wanted)
    : !(period ?? wanted) || samePeriod(period ?? wanted, latestPeriod(target));
}

/** A peer's row means the same by its line item or tag, or else by its name and place together. */
function couldServe(
  { figure: original, profile: own, meaning, itemFigure, target, glossary }: Sought,
  { figure, profile }: Placed,
): boolean {
  if (own.line.statement && profile.line.statement && isAtDate(original) !== isAtDate(figure)) return false;
  const { item, concept } = financialsOf(target, glossary).meaningOf(figure);
  const isSameItem = (item && item === meaning.item) || (concept && concept === meaning.concept);
  // One product's sales are revenue too, and without tags only the label tells them from another's, or from the whole.
  const isSamePart = itemFigure ?? (original.xbrl && figure.xbrl) ?? overlap(own.label.words, profile.label.words) > 0;
  if (figure === itemFigure || (isSameItem && isSamePart)) return true;
  const isUnderSame = own.parents.key === profile.parents.key || own.parents.key === '' || profile.parents.key === '';
  const isInSame = own.line.statement
    ? own.line.statement === profile.line.statement
    : overlap(own.section.words, profile.section.words) > 0;
  return isUnderSame && isInSame && overlap(own.label.words, profile.label.words) > 0.4;
}

/** The target's figures for the period that have anything much in common with the one sought. */
export function candidatesFor(sought: Sought): Placed[] {
  const { figure: original, profile: own, history, found, itemFigure, meaning, target, glossary } = sought;
  const profiles = profilesOf(target);
  const financials = financialsOf(target, glossary);
  const sizes = new Set(history.flatMap(([, { value }]) => Math.abs(value) || []));
  const named = new Set([...found, itemFigure].map((figure) => figure && profiles.of(figure)));
  const tables = tablesLike(own, profilesOf(sought.source), profiles);
  const weighed: (Placed & { promise: number })[] = [];

  for (const profile of profiles.all.values()) {
    const { figures } = profile.line;
    const likeness = profile.table && tables.get(profile.table);
    const table = likeness?.labels ?? 0;
    const label = profile.label.words.size > 0 || table > 0 ? overlap(own.label.words, profile.label.words) : 0;
    const repeats = figures.some(({ value }) => sizes.has(Math.abs(value)));
    const isNamed =
      named.has(profile) ||
      (meaning.concept !== undefined && financials.meaningOf(figures[0]!).concept === meaning.concept);
    const isInPlace = (table > 0.4 || likeness?.isBest) && (profile.above === own.above || profile.below === own.below);
    if (label < 0.4 && !repeats && !isNamed && !isInPlace) continue;
    const around = overlap(own.header.words, profile.header.words) + overlap(own.parents.words, profile.parents.words);
    const promise =
      2 * label +
      2 * (likeness?.all ?? 0) +
      around +
      Number(repeats) +
      Number(isNamed) +
      Number(named.has(profile)) +
      Number(own.section.key === profile.section.key);
    for (const figure of figures) {
      if (isFor(figure, sought) && !figure.change === !original.change) weighed.push({ figure, profile, promise });
    }
  }
  return weighed
    .filter((each) => !sought.peer || couldServe(sought, each))
    .sort((a, b) => b.promise - a.promise)
    .slice(0, MOST_CANDIDATES);
}
