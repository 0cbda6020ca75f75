import labelWords from '../../financials/lines/labelWords.json';
import { BALANCES, type Line, type Lines } from '../../financials/lines/lines';
import { namingOf } from '../../financials/lines/naming';
import type { Item } from '../../query/expression';
import { stemsOf, synonymsOf, type Word } from '../../text/words';
import { coverage, directCoverage, isInClause, presence, type Coverages } from './coverage';
import { descriptionScore } from './descriptionScore';
import { placeScore, type Preferences, type Sought } from './placeScore';
import type { TermMatch } from './termMatch';
import { unitScore } from './unitScore';

// Every score is the logarithm of a chance, so each of these is what one flaw costs.
const UNEXPLAINED_QUESTION_WORD = -2.6;
const UNEXPLAINED_CONTEXT_WORD = -0.3;
const ONLY_IN_SURROUNDINGS = -0.8;
const VERBATIM = 1;
const SCATTERED_NAME = -1;
/** A note's "dividends declared per share", when the question said "paid". */
const OTHER_WORDING = -0.4;
const NOT_RETRIEVED = -0.3;
/** The ranker has learned other ways of saying things, so its choice excuses this much of a word that is no name. */
const VOUCHED_BY_RETRIEVAL = 0.45;

/** Too low to be offered even as an alternative. */
export const HOPELESS = -5;

const NEGATING = stemsOf(labelWords.negating);

/** The last row of a roll-forward, which only its table names. */
function isClosingBalance({ fact, label, figures }: Line): boolean {
  return fact.row !== undefined && figures[0]?.period?.months === 0 && label.words.every((word) => word.weight === 0);
}

/** Scores lines for one item of a question. */
export class LineScorer implements Sought {
  /** Every stem that the item has, stands for or is a synonym of. */
  readonly asked: Set<string>;
  /** The item's words that say more than its term does. */
  readonly narrowing: Word[];
  /** How far the term's own definition accounts for each word. */
  private readonly inDefinition: Map<Word, number>;

  constructor(
    readonly item: Item,
    private readonly lines: Lines,
    readonly preferences: Preferences,
    private readonly coverages: Coverages,
  ) {
    const said = [...item.words, ...(item.context ?? []), ...(item.excluded ?? [])];
    this.asked = lines.abbreviations.expand(said);
    for (const { stem, shortFor = [] } of said)
      [...synonymsOf(stem), ...shortFor].forEach((each) => this.asked.add(each));
    if (item.excluded?.length) NEGATING.forEach((stem) => this.asked.add(stem));
    this.narrowing = item.words.filter((word) => word.weight >= 0.5);
    const definition = { stems: stemsOf(item.words.length > 0 ? (item.term?.definition ?? '') : '') };
    this.inDefinition = new Map(
      item.words.map((word) => [word, word.weight > 1 ? 0 : 0.4 * presence(word, definition)]),
    );
  }

  /** Gives up on a line, with a score below the floor, as soon as it falls that low. */
  score(line: Line, match: TermMatch | undefined, floor: number): number {
    const { retrieved } = this.preferences;
    let score = (match?.score ?? 0) + this.wordsScore(line);
    if (score > floor) score += unitScore(this.item, line) + placeScore(line, match, this);
    if (score > floor) score += descriptionScore(line, match, this, this.lines);
    if (score > floor) score += this.namingScore(line) + this.exclusionScore(line);
    return score + (retrieved?.size ? NOT_RETRIEVED * (1 - Math.sqrt(retrieved.get(line.fact.id) ?? 0)) : 0);
  }

  /** Lower for every word of the question that the line leaves unexplained. */
  private wordsScore(line: Line): number {
    let score = 0;
    const vouched = VOUCHED_BY_RETRIEVAL * (this.preferences.retrieved?.get(line.fact.id) ?? 0);
    for (const word of this.item.words) {
      if (score < HOPELESS) return score;
      const covered = Math.max(
        this.coverages.of(word, line),
        this.inDefinition.get(word) ?? 0,
        BALANCES.has(word.stem) && isClosingBalance(line) ? 0.9 : 0,
      );
      score +=
        UNEXPLAINED_QUESTION_WORD * word.weight * (1 - covered) * (1 - (vouched && vouched * this.excusable(word)));
    }
    for (const word of this.item.context ?? [])
      score += UNEXPLAINED_CONTEXT_WORD * word.weight * (1 - this.coverages.of(word, line));
    return score;
  }

  /** Lower when the words are there, but not as the line's name. */
  private namingScore(line: Line): number {
    let score = 0;
    const { typed = [], names = [] } = this.item;
    const fields = [line.label, line.header, line.caption, ...line.parents];
    if (names.some((name) => !fields.some((field) => name.every((word) => presence(word, field) > 0))))
      score += SCATTERED_NAME;
    if (typed.length > 1 && !line.statement && typed.some((word) => coverage(word, line) === 0)) score += OTHER_WORDING;
    // "737" in "the 737 program" is a name, even where it was read as a figure.
    if (this.asked.has(line.figures[0]?.printed ?? '')) score -= 3;
    const isNamedByCaption = line.fact.row && line.label.words.every((word) => word.weight === 0);
    const isNamed = isNamedByCaption || this.narrowing.some((word) => directCoverage(word, line) > 0);
    if (isNamed || (this.item.term && this.narrowing.length === 0))
      return score + (this.isVerbatim(line) ? VERBATIM : 0);
    return score + ONLY_IN_SURROUNDINGS * (this.item.term ? 0.3 : isInClause(line, this.narrowing) ? 0.7 : 1.5);
  }

  /** Whether the item is a long label word for word, which is then more than the terms and cues within it. */
  private isVerbatim({ fact, label }: Line): boolean {
    const said = this.item.words.map(({ stem }) => stem).filter((stem) => stem !== 'total');
    const printed = label.words.map(({ stem }) => stem).filter((stem) => stem !== 'total');
    return !this.item.term && fact.row !== undefined && said.length > 2 && said.join() === printed.join();
  }

  /** A name cannot be excused, and a word that the filing's own tables use can hardly be. */
  private excusable(word: Word): number {
    if (word.weight > 1) return 0;
    return word.weight === 1 && [word.stem, ...synonymsOf(word.stem)].some((stem) => namingOf(this.lines).has({ stem }))
      ? 0.4
      : 1;
  }

  /** "Excluding fuel" suits a line that says so, and rules out one that is about fuel. */
  private exclusionScore(line: Line): number {
    const excluded = this.item.excluded?.filter((word) => word.weight >= 0.5) ?? [];
    if (excluded.length === 0) return 0;
    const naming = [line.label, line.header, ...line.parents, line.caption].find((field) =>
      excluded.every((word) => presence(word, field) > 0),
    );
    if (naming && [...NEGATING].some((stem) => naming.stems.has(stem))) return 0;
    if (naming && naming !== line.caption) return -3;
    // Where the thing left out has a row of its own, the other rows lack it, but their total does not.
    const hasOwnRow = excluded.every(({ stem }) => line.distinguishing.has(stem));
    return hasOwnRow ? (line.fact.row?.total ? -2.5 : -0.2) : -1.8;
  }
}
