import labelWords from '../../financials/lines/labelWords.json';
import { isMove, isPartOfName } from '../../financials/lines/sentences';
import { BALANCES, type Line, type Lines } from '../../financials/lines/lines';
import { namingOf } from '../../financials/lines/naming';
import { termsOf } from '../../financials/terms';
import { LIGHT_WEIGHT, stemsOf, type Word } from '../../text/words';
import { FORESEEING, isForecastLine } from './basis';
import { isInClause, isInName, likenessIn, sight, type Sighting } from './coverage';
import type { Descriptions } from './descriptions';
import { EFFECTS, explainsChange, isNamedChange } from './effects';
import { otherNameIn } from './otherNames';
import { isAsBound } from './ranges';
import { asksAny, asksForLength, isTelling, MOVES, NEGATING, type Sought } from './sought';
import { weightOf, type Feature, type Tally } from './tally';
import { isSaidByUnit } from './units';
import { isEndOfLongerPeriod } from './years';

/** A word this rare describes no more than a few of a filing's lines. */
const RARE = 0.7;
const SETTING_ASIDE = stemsOf(labelWords.settingAside);
const LAST_AND = / and (?!.* and )/i;
const REMAINDER = /^(?:(?:all )?others?|rest)\b/i;
const OPPOSITES = new Map(
  labelWords.opposites
    .map((words) => [...stemsOf(words)])
    .flatMap((stems) => stems.map((stem) => [stem, stems.filter((other) => other !== stem)] as const)),
);

/** The last row of a roll-forward, which only its table names. */
function isClosingBalance({ fact, label, figures }: Line): boolean {
  return fact.row !== undefined && figures[0]?.period?.months === 0 && label.words.every((word) => word.weight === 0);
}

function absenceOf(word: Word, lines: Lines): Feature {
  const { weight } = word;
  if (weight >= 0.5) return weight > 1 ? 'nameAbsent' : weight === 1 ? 'wordAbsent' : 'looseWordAbsent';
  if (weight > LIGHT_WEIGHT) return 'everydayWordAbsent';
  return lines.isFree(word) || !namingOf(lines).has(word) ? 'idleWordAbsent' : 'lightWordAbsent';
}

export function sightingOf(word: Word, line: Line, { descriptions }: Sought): Sighting | undefined {
  if (isEndOfLongerPeriod(word, line)) return undefined;
  const printed = descriptions.trailOf(word).lines.has(line) ? sight(word, line) : undefined;
  // What the line is taken to mean is costly to work out, and adds nothing to a word in its name.
  if (!isTelling(word) || (printed && printed.score >= weightOf('inMember'))) return printed;
  return descriptions.mayMean(line, word) ? sight(word, line, descriptions.of(line)) : printed;
}

/** "Sales in Germany" are not the row "Germany" in a table of long-lived assets. */
function isOfOtherItem({ text }: Word, line: Line, descriptions: Descriptions): boolean {
  const terms = termsOf(descriptions.glossary);
  const term = line.fact.row && terms.named(text);
  if (!term?.lineItem?.statement) return false;
  const { item } = descriptions.of(line).meaning;
  return item ? item !== term : terms.mentionedIn(line.caption).length > 0;
}

function addAbsent(tally: Tally, word: Word, line: Line, { descriptions, preferences }: Sought): void {
  // A cue such as "percent" has half the weight of a light word.
  tally.add(absenceOf(word, descriptions.lines), Math.min(1, word.weight / LIGHT_WEIGHT));
  if (!isTelling(word)) return;
  tally.add('absentOnStatement', word.weight >= 1 && line.statement !== undefined);
  tally.add('itemAbsent', isOfOtherItem(word, line, descriptions));
  const { lines, rarity } = descriptions.trailOf(word);
  tally.add('rareWordAbsent', lines.size > 0 && word.weight * rarity);
  const isNearby = (): boolean => descriptions.lines.before(line).some(({ stems }) => stems.has(word.stem));
  tally.add('wordNearby', !line.distinguishing.has(word.stem) && isNearby());
  tally.add('wordVouchedFor', word.weight <= 1 && word.weight * (preferences.retrieved?.get(line.fact.id) ?? 0));
}

/** A figure inside a row's label, as in "Receivables, net of an allowance of $105", is the very thing left out. */
export function isLeftOut(word: Word, { fact, parents }: Line, { field }: Sighting): boolean {
  if (otherNameIn(word, field.stems)) return false;
  return field.leftOut?.has(word.stem) === true && (fact.row !== undefined || parents.length === 0);
}

/** Counts how far from the figure each word of the question is. Gives up once the score is below the floor. */
export function addAskedWords(tally: Tally, line: Line, sought: Sought, floor: number): void {
  let [rarest, isLacking] = [0, false];
  for (const word of sought.item.words) {
    if (tally.score < floor) return;
    const sighting = sightingOf(word, line, sought);
    if (sighting?.score !== 0 && MOVES.has(word.stem) && (isMove(line) || isNamedChange(line, sought)))
      tally.add('asMove');
    else if (sighting) {
      if (word.weight >= 1 && sighting.likeness === 'same' && sighting.place !== 'inConcept')
        rarest = Math.max(rarest, sought.descriptions.trailOf(word).rarity);
      if (sighting.place) tally.add(sighting.place, word.weight);
      if (sighting.likeness !== 'same') tally.add(sighting.likeness, word.weight);
      tally.add('wordLeftOut', isLeftOut(word, line, sighting) && !asksAny(sought, NEGATING) && word.weight);
    } else if (BALANCES.has(word.stem) && isClosingBalance(line)) tally.add('inClosingBalance', word.weight);
    else if (isAsBound(word, line)) tally.add('asBound');
    else if (EFFECTS.has(word.stem) && line.fact.row) tally.add(explainsChange(line) ? 'asEffect' : 'levelForEffect');
    else if (word.weight <= LIGHT_WEIGHT && isSaidByUnit(word, line)) tally.add('lightWordInUnit');
    else if (FORESEEING.has(word.stem)) tally.add(isForecastLine(line, sought) ? 'asForecast' : 'resultForForecast');
    else if (isTelling(word) && word.weight <= 1 && likenessIn(word, sought.defined))
      tally.add('inDefinition', word.weight);
    else {
      addAbsent(tally, word, line, sought);
      isLacking ||= isTelling(word);
    }
  }
  tally.add('absentDespiteRare', isLacking && rarest > RARE && !sought.item.names?.length);
  for (const word of sought.item.context ?? []) {
    if (!sightingOf(word, line, sought)) tally.add('contextAbsent', word.weight);
  }
}

/** Whether the item is a long label word for word, which is then more than the terms and cues within it. */
function isVerbatim({ fact, label }: Line, { item }: Sought): boolean {
  if (item.term || !fact.row || item.words.length < 3) return false;
  if (item.words[0]!.stem === 'total' && !fact.row.total && !label.stems.has('total')) return false;
  const [said = [], printed = []] = [item, label].map(({ words }) =>
    words.map(({ stem }) => stem).filter((stem) => stem !== 'total'),
  );
  return said.length > 2 && said.join() === printed.join();
}

/** Whether the line's name has the opposite of a word asked for, as "gross" is of "net", and not the word itself. */
function isOpposite({ label, header }: Line, { item: { words }, asked }: Sought): boolean {
  const has = (stem: string): boolean => label.stems.has(stem) || header.stems.has(stem);
  // Under a heading such as "Measured at fair value", a column's own "Carrying value" comes last and decides.
  const placeOf = (stem: string): number => header.words.findLastIndex((word) => word.stem === stem);
  const isOverruled = (stem: string, other: string): boolean =>
    !label.stems.has(stem) && placeOf(other) > placeOf(stem) && !LAST_AND.test(header.text);
  const opposes = (stem: string, other: string): boolean =>
    has(other) && !asked.has(other) && (!has(stem) || isOverruled(stem, other));
  return words.some(({ stem }) => OPPOSITES.get(stem)?.some((other) => opposes(stem, other)));
}

/** "Other international" is what is left of the international figure, and not all of it. */
function isRemainder({ label }: Line, { item, narrowing }: Sought): boolean {
  const isAsked = [...item.words, ...(item.typed ?? [])].some(({ text }) => REMAINDER.test(text));
  return REMAINDER.test(label.text) && !isAsked && narrowing.some((word) => likenessIn(word, label));
}

/** Whether all that is asked for follows the label's last "and", after other things. */
function isJoined({ fact, label }: Line, { item, narrowing, asked }: Sought): boolean {
  const at = label.text.search(LAST_AND);
  if (!fact.row || item.term || at < 0 || narrowing.length === 0) return false;
  const isAfter = ({ stem }: Word): boolean => (label.words.find((word) => word.stem === stem)?.start ?? 0) > at;
  return (
    narrowing.every(isAfter) && label.words.some((word) => word.start < at && isTelling(word) && !asked.has(word.stem))
  );
}

/** "Automotive sales" means the row of that name, although "Total automotive revenues" is the same line item. */
export function isPartAsTyped({ fact, label }: Line, { item: { typed = [] }, narrowing }: Sought): boolean {
  if (!fact.row || typed.length === 0 || narrowing.length === 0) return false;
  const said = new Set([...typed, ...narrowing].map(({ stem }) => stem));
  return said.size === label.words.length && label.words.every(({ stem }) => said.has(stem));
}

/** Counts the ways in which the words are there, but not as the line's name. */
export function addNaming(tally: Tally, line: Line, sought: Sought): void {
  const { item, narrowing, asked } = sought;
  const { names = [] } = item;
  const fields = [line.label, line.header, line.caption, ...line.parents, ...line.sections.slice(0, 1)];
  if (line.antecedent) fields.push(line.antecedent);
  const isTogether = (words: Word[]): boolean => fields.some((field) => words.every((word) => likenessIn(word, field)));
  tally.add('nameScattered', !names.every(isTogether));
  const isMissing = (word: Word): boolean =>
    !isTelling(word) && (line.fact.row ? !isInName(word, line) : !sightingOf(word, line, sought));
  tally.add('nameInPart', item.tentative === true && names.flat().some(isMissing));
  const isAway = (word: Word): boolean => !isTelling(word) || !fields.some((field) => likenessIn(word, field));
  tally.add(
    'nameAway',
    names.some((words) => words.every(isAway)),
  );
  const { printed } = line.figures[0]!;
  const isGiven = asked.has(line.fact.row ? printed : printed.replace(/%| (?:percent|basis).*/, ''));
  tally.add('figureIsName', isGiven || (isPartOfName(line) && !asksForLength(sought)));
  tally.add('opposite', isOpposite(line, sought));
  tally.add('joinedName', isJoined(line, sought));
  tally.add('remainder', isRemainder(line, sought));
  tally.add('partAsTyped', isPartAsTyped(line, sought));
  const isInOwnName = narrowing.length > 2 && narrowing.every((word) => isInName(word, line));
  tally.add('everyWordInName', isInOwnName && line.fact.row !== undefined);
  tally.add('lastWordAway', !item.term && narrowing.length > 1 && !isInName(narrowing.at(-1)!, line));

  const isNamedByCaption = line.fact.row && line.label.words.every((word) => word.weight === 0);
  const isNamed = isNamedByCaption || narrowing.some((word) => isInName(word, line) || isAsBound(word, line));
  if (isNamed || (item.term && narrowing.length === 0))
    tally.add('verbatim', isVerbatim(line, sought) && Math.min(2, item.words.length / 3));
  else tally.add(item.term ? 'namedAroundTerm' : isInClause(line, narrowing) ? 'namedInClause' : 'namedAround');
}

/** "Excluding fuel" suits a line that says so, and rules out one that is about fuel. */
export function addExclusion(tally: Tally, line: Line, { item }: Sought): void {
  const excluded = item.excluded?.filter(isTelling) ?? [];
  if (excluded.length === 0) return;
  // Where one row or column has the words for its own, the caption does not say them of the rest.
  const isShared = line.fact.row && excluded.every((word) => likenessIn(word, { stems: line.distinguishing }));
  const naming = [line.label, line.header, ...line.parents, ...(isShared ? [] : [line.caption])].find((field) =>
    excluded.every((word) => likenessIn(word, field)),
  );
  if (naming && [...NEGATING, ...SETTING_ASIDE].some((stem) => naming.stems.has(stem))) return;
  if (naming && naming !== line.caption) tally.add('excludedNamed');
  else if (!excluded.every(({ stem }) => line.distinguishing.has(stem))) tally.add('excludedUnsaid');
  else tally.add(line.fact.row?.total ? 'excludedInTotal' : 'excludedBySibling');
}
