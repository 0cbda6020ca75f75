import { firstPhrase, HEDGE, lastPhrase, type Naming, subjectOf, withoutTime, WORDS_AFTER } from './phrases';

const MOVES_BY = new RegExp(
  String.raw`\b(?:increase[ds]?|decrease[ds]?|grew|growth|decline[ds]?|rose|fell|improved|dropped|(?<!\b(?:wr[io]te|written|paid|pay|drew|drawn?|made|set|step) )(?:up|down))(?: by| (of))? ${HEDGE}$`,
  'i',
);
const WHICH_MOVED = new RegExp(
  String.raw`(?<=[a-z]{3}(?<!illion|percent)), which (increased|decreased|grew|declined|rose|fell)(?: by| (from|to))? ${HEDGE}$`,
);
/** What "could decrease by" some amount has not yet done so. */
const HAS_FALLEN = /^(?:decreased|declined|fell|dropped|down|(?:decrease|decline)s? of)\b/i;
/** A move with no subject of its own is said of the figure before: "$5 million, up 4%", "representing growth of". */
const RUNS_ON = /(?:,|\band|\bor|\brepresenting|\breflecting|\bcompared (?:to|with)|\bversus) (?:an? )?$/;
/** "An increase of $84 million in advertising" says afterwards what moved. */
const IN_WHAT = /^ (?:in|to) (?!the (?:\w+ )?(?:year|quarter|period)|constant|local|[\d$])/;
/** "Reduced operating income by", "raised its stake from". */
const MOVES_OBJECT = new RegExp(
  String.raw`\b(increas(?:ed?|ing)|decreas(?:ed?|ing)|reduc(?:ed?|ing)|lower(?:ed|ing)?|rais(?:ed?|ing)|changed?|impacted|benefit+ed) (?!(?:in|of|by|from|to|due|between|during|for|as|\w+ly) )((?:[a-z][\w'’&.-]* ){1,10}?)(by|from|to) ${HEDGE}$`,
  'i',
);
/** The words that say only which kind of growth: "up 9%, which included operational growth of 7%". */
const KIND_OF_GROWTH = /^(?:organic|operational|underlying|reported|constant.currency|local.currency)$/i;

/** What "growth of" or "an increase of" is in, where the words beside it say. */
function namedBeside(stem: string, rest: string, previous?: Naming): string {
  const after = withoutTime(rest, ',');
  const link = IN_WHAT.exec(after)?.[0];
  if (link) return firstPhrase(WORDS_AFTER.exec(after.slice(link.length))?.[0] ?? '');
  const own = previous && !/\b(?:an?|to|with) $/.test(stem) ? lastPhrase(stem) : '';
  return KIND_OF_GROWTH.test(own) ? `${own} ${previous!.label}` : own;
}

/** The figure is how far something moved, or where a verb moved it from or to. */
export function nameOfMove(before: string, rest: string, previous?: Naming): Naming | undefined {
  const [relative, verb = '', link] = WHICH_MOVED.exec(before.slice(-60)) ?? [];
  const mover = relative && lastPhrase(before.slice(0, -relative.length));
  if (mover) return { label: mover, change: !link, falls: !link && HAS_FALLEN.test(verb) };
  const move = MOVES_BY.exec(before.slice(-60));
  if (move) {
    const stem = before.slice(0, -move[0].length).replace(/(?<=\ban? )(?:total|net|overall) $/, '');
    const subject =
      (move[1] && namedBeside(stem, rest, previous)) ||
      (RUNS_ON.test(stem) && previous?.label) ||
      subjectOf(`${stem}was`) ||
      (previous?.label ?? '') ||
      lastPhrase(stem);
    return { label: subject, change: true, falls: HAS_FALLEN.test(move[0]) };
  }
  const [all, , object = '', by] = MOVES_OBJECT.exec(before.slice(-140)) ?? [];
  if (!all) return undefined;
  if (by !== 'by') return { label: lastPhrase(object), change: false };
  // "The grant reduced the tax rate by 4%" gives the effect of one thing on another, and no change between periods.
  const cause = subjectOf(
    `${before.slice(0, -all.length).replace(/ (?:would|could|will|may|(?:un)?favorably|\w+ly)(?: have)? $/, ' ')}was`,
  );
  return { label: `${cause && `${cause} `}effect on ${lastPhrase(object)}`, change: false };
}
