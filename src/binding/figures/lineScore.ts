import type { Line } from '../../financials/lines/lines';
import { LIGHT_WEIGHT } from '../../text/words';
import { addAskedWords, addExclusion, addNaming } from './askedWords';
import { addExtraWords } from './extraWords';
import { Namesakes } from './namesakes';
import { addPlace } from './place';
import { addRivals, nameOf, type Finalist } from './rivals';
import type { Contender, Sought } from './sought';
import { addCaption, addConcept, addPlaceInSentence, addSurroundings } from './surroundings';
import { Tally, type Scored } from './tally';
import { linesAbout } from './termMatch';
import { addUnit } from './units';

export interface ScoredLine extends Scored {
  line: Line;
}

/** Too low to be offered even as an alternative. */
const HOPELESS = -6;
/** A line that trails the best by this much never wins. */
const FAR_BEHIND = -3.5;
const MOST_FINALISTS = 40;

/** A line that lacks both of an item's two rarest words cannot score well enough to matter, unless it was retrieved. */
function sharingWords({ item: { words }, descriptions, preferences }: Sought): Line[] {
  const heaviest = Math.min(0.5, Math.max(...words.map((word) => word.weight)));
  const [rarest = [], next = []] = words
    .filter((word) => word.weight >= heaviest)
    .map((word) => descriptions.trailOf(word).lines)
    .filter(({ size }) => size > 0)
    .sort((a, b) => a.size - b.size);
  const retrieved = [...(preferences.retrieved?.keys() ?? [])].flatMap((id) => descriptions.lines.ofFact(id));
  return [...new Set([...retrieved, ...rarest, ...next])];
}

/** Whether a line is confined to just the members that the item names. */
function hasMembers(line: Line, { item: { members = [] }, descriptions }: Sought): boolean {
  const own = descriptions.of(line).members.map(nameOf);
  return (
    own.length === members.length && members.every(({ name }) => own.includes(nameOf(descriptions.lines.field(name))))
  );
}

/** Gives up on a line, with a score below the floor, as soon as it falls that low. */
function tallyOf(contender: Contender, sought: Sought, floor: number): Tally {
  const { line, match } = contender;
  const tally = match ? new Tally().addAll(match) : new Tally();
  addAskedWords(tally, line, sought, floor);
  if (tally.score > floor) addUnit(tally, line, sought);
  if (tally.score > floor) addExtraWords(tally, contender, sought);
  if (tally.score > floor) addNaming(tally, line, sought);
  if (tally.score > floor) addExclusion(tally, line, sought);
  // It comes last, since it must work out what the line means.
  if (tally.score > floor) addPlace(tally, contender, sought);
  return tally;
}

/** Adds what is too costly to work out for every line, or depends on the other finalists. */
function finalTally(finalist: Finalist, finalists: Finalist[], namesakes: Namesakes, sought: Sought): Tally {
  const { retrieved } = sought.preferences;
  const tally = new Tally().addAll(finalist.tally);
  addSurroundings(tally, finalist, sought);
  addCaption(tally, finalist, sought);
  addPlaceInSentence(tally, finalist, sought);
  addConcept(tally, finalist, sought);
  addRivals(tally, finalist, finalists, sought);
  namesakes.add(tally, finalist.line);
  return tally.add('notRetrieved', retrieved?.size ? 1 - Math.sqrt(retrieved.get(finalist.line.fact.id) ?? 0) : 0);
}

/** The lines that may be the item's, whatever periods they cover, best first. */
export function scoreLines(sought: Sought): ScoredLine[] {
  const { item, descriptions } = sought;
  const matches =
    item.term &&
    linesAbout(
      item.term,
      descriptions,
      item.words.every(({ weight }) => weight <= LIGHT_WEIGHT),
    );
  const lines = matches ? [...matches.keys()] : sharingWords(sought);
  const exact = item.members?.length ? new Set(lines.filter((line) => hasMembers(line, sought))) : undefined;
  const contenders: Finalist[] = [];
  let floor = HOPELESS;
  for (const line of lines) {
    const contender = { line, match: matches?.get(line) };
    const tally = tallyOf(contender, sought, floor);
    if (exact?.size && !exact.has(line)) tally.add('otherMembers');
    if (tally.score > floor) contenders.push({ ...contender, tally });
    floor = Math.max(floor, tally.score + FAR_BEHIND);
  }
  const finalists = contenders
    .filter(({ tally }) => tally.score > floor)
    .sort((a, b) => b.tally.score - a.tally.score)
    .slice(0, MOST_FINALISTS);
  const namesakes = new Namesakes(finalists, sought);
  // Of two printings that suit equally well, the statement's is the one to cite.
  return finalists
    .map((finalist) => ({ line: finalist.line, ...finalTally(finalist, finalists, namesakes, sought) }))
    .sort((a, b) => b.score - a.score || Number(!a.line.statement) - Number(!b.line.statement));
}
