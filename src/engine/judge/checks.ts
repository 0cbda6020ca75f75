import { isAllSaid, isInName } from '../../binding/figures/coverage';
import type { Trail } from '../../binding/figures/descriptions';
import { isTelling } from '../../binding/figures/sought';
import { kindNamed } from '../../filing/amounts/unit';
import type { Figure } from '../../filing/filing';
import { groupBy } from '../../financials/groupBy';
import { roundingOf } from '../../financials/rounding';
import type { GenerationRequest } from '../../generation/generator';
import { isOtherKind } from '../../generation/readings';
import type { Word } from '../../text/words';
import type { Worked } from './candidates';
import { isImplausible } from './plausibility';
import { sum, type Signals } from './signals';
import type { Source } from './sources';
import type { Wording } from './wording';

/** Past this many words that matter, a question says little more. */
const MOST_WORDS = 5;
/** In characters. */
const LONG_SENTENCE = 500;

/** Its sentence gives nothing else of the same kind that it could be taken for. */
function isSoleFigure({ figure, line }: Source): boolean {
  if (!line || line.fact.row) return false;
  return line.fact.figures.every((other) => other.unit.kind !== figure.unit.kind || line.figures.includes(other));
}

/** A small row among finely printed ones has few digits, but is not rounded any more than they are. */
function isCoarse(figure: Figure, all: Figure[]): boolean {
  const alike = all.filter((other) => roundingOf(other) === roundingOf(figure));
  return alike.every(({ value }) => roundingOf(figure) > Math.abs(value) / 200);
}

/** What can be checked of any program, whichever generator wrote it. */
export function checksOn(worked: Worked, { query }: GenerationRequest, wording: Wording): Signals {
  const {
    sources,
    figures,
    formula,
    program,
    working: { value, unit },
    periodMatch,
  } = worked;
  const shareThat = (holds: (source: Source) => unknown): number => sources.filter(holds).length / sources.length;
  const [unexplained, dropped] = [wording.unexplained(worked), wording.dropped(worked)];
  const telling = wording.tokens.flatMap(({ cue, words }) => (cue ? [] : words.filter(isTelling)));
  const trailOf = (word: Word): Trail => sources[0]!.descriptions.trailOf(word);
  const rarityOf = (word: Word): number => trailOf(word).rarity;
  // One note in several years' filings is still one note.
  const notes = [...groupBy(sources, ({ figure }) => figure.filing).values()].map(
    (own) => new Set(own.flatMap(({ line }) => (line?.statement ? [] : (line?.fact.row?.table ?? line?.fact)))),
  );
  const named = kindNamed(unit ?? 'number');
  const kind = ['percent', 'ratio', 'shares', 'money'].includes(named) && named;
  return {
    period: periodMatch,
    onStatements: Number(shareThat(({ line }) => line?.statement) === 1),
    tagged: Number(shareThat(({ figure }) => figure.xbrl) === 1),
    foots: shareThat(({ figure, descriptions }) => descriptions.financials.sumsWith(figure).some(({ ok }) => ok)),
    rareWords:
      Math.max(0, Math.min(2, sum(unexplained.map(({ word, share }) => (1 - 2 * share) * rarityOf(word))))) / 2,
    tellingWords: Math.min(MOST_WORDS, telling.length) / MOST_WORDS,
    allInName: Number(telling.every((word) => sources.some(({ line }) => line && isInName(word, line)))),
    allInSentence: Number(telling.length > 1 && sources.every(({ line }) => line && isAllSaid(line, telling))),
    // "Sales in Peru" has all of the label "Sales", which is then nothing in its favour.
    wholeLabel: unexplained.some(({ share }) => share === 1)
      ? 0
      : Math.min(...sources.map(({ figure }) => wording.shareAsked(figure.label))),
    yesOrNo: Number(typeof value !== 'number'),
    calculated: Number(!formula && program.some(({ operation }) => operation !== 'lookup')),
    otherItem: Number(!formula && wording.isOtherItem(worked)),
    longSentence: Math.max(
      ...sources.map(({ line }) => (line?.fact.row ? 0 : Math.min(1, (line?.fact.text.length ?? 0) / LONG_SENTENCE))),
    ),
    oneLine: Number(sources.length > 1 && sources.every(({ line }) => line === sources[0]!.line)),
    soleFigure: Number(isSoleFigure(sources[0]!) && sources.length === 1),
    unknownWord: Number(unexplained.some(({ word, share }) => share === 1 && trailOf(word).lines.size === 0)),
    unexplained: Math.min(2, sum(unexplained.map(({ share }) => share))) / 2,
    unexplainedName: Math.max(0, ...unexplained.map(({ word, share }) => (word.weight > 1 ? share : 0))),
    unusedTerm: Math.min(1, wording.unusedTerms(worked).length),
    unasked: Math.min(4, wording.unasked(worked).length) / 4,
    ...wording.unusedCues(worked),
    droppedTerm: Math.min(2, dropped.terms) / 2,
    droppedHint: Math.min(2, dropped.hints) / 2,
    unusedNumber: Number(
      figures.length === 1 && unexplained.some(({ word, share }) => share > 0.9 && /^\d/.test(word.text)),
    ),
    otherKind: Number(kind && typeof value === 'number' && isOtherKind(kind, value, query.asking)),
    implausible: Number(isImplausible(worked, wording)),
    trivial: Number(value === 0 || value === 1),
    negative: Number(figures.some((figure) => figure.value < 0) && typeof value === 'number' && value < 0),
    roundedOperand: Number(figures.length > 1 && figures.some((figure) => isCoarse(figure, figures))),
    scattered: Number(notes.some(({ size }) => size > 1)),
    operands: Math.log2(figures.length) / 2,
    spelledOut: Number(query.clauses.definitions.length > 0),
  };
}
