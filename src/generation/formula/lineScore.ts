import { synonymsOf, type Word } from '../../question/words';
import { coverage, directCoverage, presence } from './coverage';
import type { Item } from './expression';
import labelWords from './labelWords.json';
import { stemsOf, type Field, type Line, type Lines } from './lines';
import { namingOf } from './naming';
import { placeScore, type Preferences, type Sought } from './placeScore';
import type { TermMatch } from './termMatch';
import { unitScore } from './unitScore';

// Every score is the logarithm of a chance, so each of these is what one flaw costs.
const UNEXPLAINED_QUESTION_WORD = -2.6;
const UNEXPLAINED_CONTEXT_WORD = -0.3;
const ONLY_IN_SURROUNDINGS = -0.8;
const SCATTERED_NAME = -1;
/** A note's "dividends declared per share", when the question said "paid". */
const OTHER_WORDING = -0.4;
const NOT_RETRIEVED = -0.3;
/** The ranker has learned other ways of saying things, so its choice excuses this much of a word that is no name. */
const VOUCHED_BY_RETRIEVAL = 0.45;

/** Too low to be offered even as an alternative. */
export const HOPELESS = -5;

const OWNERS = stemsOf(`${labelWords.owners} common attributable`);
const NEGATING = stemsOf(labelWords.negating);
const BALANCES = stemsOf(labelWords.balances);
const SOLD = stemsOf(labelWords.sold);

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
  private readonly definition: Pick<Field, 'stems'>;

  constructor(
    readonly item: Item,
    private readonly lines: Lines,
    readonly preferences: Preferences,
  ) {
    const said = [...item.words, ...(item.context ?? []), ...(item.excluded ?? [])];
    this.asked = lines.abbreviations.expand(said);
    for (const { stem, shortFor = [] } of said)
      [...synonymsOf(stem), ...shortFor].forEach((each) => this.asked.add(each));
    if (item.excluded?.length) NEGATING.forEach((stem) => this.asked.add(stem));
    this.narrowing = item.words.filter((word) => word.weight >= 0.5);
    this.definition = { stems: stemsOf(item.term?.definition ?? '') };
  }

  score(line: Line, match?: TermMatch): number {
    const { retrieved } = this.preferences;
    let score = (match?.score ?? 0) + unitScore(this.item, line) + placeScore(line, match, this);
    if (score > HOPELESS) score += this.descriptionScore(line, match);
    if (score > HOPELESS) score += this.questionScore(line) + this.exclusionScore(line);
    return score + (retrieved?.size ? NOT_RETRIEVED * (1 - Math.sqrt(retrieved.get(line.fact.id) ?? 0)) : 0);
  }

  /** Lower for every word of the question that the line leaves unexplained. */
  private questionScore(line: Line): number {
    let score = 0;
    const vouched = VOUCHED_BY_RETRIEVAL * (this.preferences.retrieved?.get(line.fact.id) ?? 0);
    for (const word of this.item.words) {
      if (score < HOPELESS) return score;
      const covered = Math.max(
        coverage(word, line),
        word.weight > 1 ? 0 : 0.4 * presence(word, this.definition),
        BALANCES.has(word.stem) && isClosingBalance(line) ? 0.9 : 0,
      );
      score += UNEXPLAINED_QUESTION_WORD * word.weight * (1 - covered) * (1 - vouched * this.excusable(word));
    }
    for (const word of this.item.context ?? [])
      score += UNEXPLAINED_CONTEXT_WORD * word.weight * (1 - coverage(word, line));
    const { typed = [], names = [] } = this.item;
    const fields = [line.label, line.header, line.caption, ...line.parents];
    if (names.some((name) => !fields.some((field) => name.every((word) => presence(word, field) > 0))))
      score += SCATTERED_NAME;
    if (typed.length > 1 && !line.statement && typed.some((word) => coverage(word, line) === 0)) score += OTHER_WORDING;
    // "737" in "the 737 program" is a name, even where it was read as a figure.
    if (this.asked.has(line.figures[0]?.printed ?? '')) score -= 3;
    const isNamedByCaption = line.fact.row && line.label.words.every((word) => word.weight === 0);
    const isNamed = isNamedByCaption || this.narrowing.some((word) => directCoverage(word, line) > 0);
    return isNamed || (this.item.term && this.narrowing.length === 0)
      ? score
      : score + ONLY_IN_SURROUNDINGS * (this.item.term ? 0.3 : 1.5);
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

  private leftOver(field: Field, match?: TermMatch): number {
    const company = field.stems.has(this.lines.company[0] ?? '') ? this.lines.company : [];
    // A product or a region that is named alone stands for its sales.
    const isImplied = ({ stem }: Word): boolean => !this.item.term && SOLD.has(stem);
    let sum = 0;
    for (const word of field.words) {
      if (word.weight === 0 || match?.explains.has(word.stem) || presence(word, { stems: this.asked }) > 0) continue;
      sum += word.weight * (company.includes(word.stem) ? 0.1 : OWNERS.has(word.stem) || isImplied(word) ? 0.25 : 1);
    }
    return sum;
  }

  /** Lower for every word of the line that the question does not ask for. People shorten the names that they use. */
  private descriptionScore(line: Line, match?: TermMatch): number {
    const isTaggedTotal = match !== undefined && match.field === line.concept && line.members.length === 0;
    const cost = (field: Field, usual: number, most: number): number => {
      const isShortened = field !== match?.field && this.narrowing.some((word) => presence(word, field) > 0);
      const rate = isTaggedTotal ? 0.05 : isShortened ? Math.min(usual, 0.45) : field === match?.field ? 1.3 : usual;
      // On its own statement, a row that starts with the term's name is the term, however it goes on.
      const isLongForm =
        line.statement === this.item.term?.lineItem?.statement &&
        line.statement &&
        field === line.label &&
        !match?.loose &&
        match?.explains.has(field.words[0]?.stem ?? '');
      const sum = rate * this.leftOver(field, match);
      // However long a name is, one word of it is enough to call it by.
      if (isShortened && sum > 1) return 1 + (sum - 1) / 3;
      return Math.min(isLongForm ? 1.1 : field === match?.field ? 3.5 : most, sum);
    };
    if (!line.fact.row) {
      const leftOver = isTaggedTotal ? 0 : this.leftOver(line.label, match);
      if (match && this.narrowing.length === 0) return -Math.min(2.5, 0.7 * leftOver);
      const isNamed = match?.field === line.label || this.narrowing.some((word) => presence(word, line.label) > 0);
      return -Math.min(1.2, 0.35 * leftOver) - (isNamed ? 0 : 0.5);
    }
    const isWhole = match !== undefined && this.narrowing.length === 0 && !match.consolidated;
    const parents = line.parents.reduce(
      (sum, parent) => sum + cost(parent, line.statement ? 0.04 : isWhole ? 0.5 : 0.25, isWhole ? 1.5 : 0.6),
      0,
    );
    // A header over all of a row's figures does not set one apart from another.
    const hasRivals = this.lines.ofFact(line.fact.id).some((other) => other !== line && !other.figures[0]?.change);
    return -cost(line.label, 1.2, 3.5) - cost(line.header, hasRivals || isWhole ? 0.9 : 0.5, 2.2) - parents;
  }
}
