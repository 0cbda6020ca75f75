import { MONTH } from '../../period/dates';
import type { Span } from '../../text/span';

/** The words that name a figure in a sentence. */
export interface Naming {
  label: string;
  /** The figure is the amount by which that went up or down. */
  change: boolean;
  /** It went down. */
  falls?: boolean;
}

const VERB =
  / (?:increased|decreased|grew|declined|rose|fell|improved|dropped|was|were|is|are|total(?:l?ed|s)|amount(?:ed|s) to|had|has|have|represent(?:ed|s)|accounted for|includ(?:ed|es?)|consist(?:ed|s) of|reached|aggregated|approximated|remained|averaged)\b/gi;
const TIME = new RegExp(
  String.raw`\b(?:(?:as of|as at|at|in|for|during|on|through|from|to|and|of|by|ended|ending|the|each|fiscal|years?|quarters?|months?|first|second|third|fourth|three|six|nine|twelve|end|compared|with|versus) ){0,9}(?:(?:${MONTH} ?\d{0,2} ?,? ?)?(?:19|20)\d\d\b|${MONTH} \d\d?\b|fy ?['’]?(?:\d\d){1,2}\b)`,
  'gi',
);
const MAY_HOLD_TIME = /(?:19|20)\d\d|FY|[a-z.] \d\d?\b(?![.%])/;
const HEDGE = String.raw`(?:(?:approximately|about|nearly|almost|over|up to|at least|more than|less than|a total of|an additional|an aggregate of|only|an?) ){0,3}`;
const IN_A_RANGE = String.raw`(?:(?:in|within) (?:the|a) range of|(?:of )?between)`;
/** "Raises revenue guidance to", "expects revenue to be in the range of". */
const AS_GUIDANCE = String.raw`(?<=(?:guidance|outlook|expectation|forecast)(?: +range)? +)to(?: a range of)?|(?:(?:is|are) (?:now )?\w+ed )?to (?:be(?: ${IN_A_RANGE})?|range (?:from|between))|${IN_A_RANGE}`;
const NAMED_BEFORE = new RegExp(
  String.raw` (?:${AS_GUIDANCE}|of|totall?ing|amounting to|in the (?:\w+ )?amount of) ${HEDGE}~?$`,
  'i',
);
const MOVES_BY = new RegExp(
  String.raw`\b(increased?|decreased?|grew|growth|declined?|rose|fell|improved|dropped|up|down)(?: by| of)? ${HEDGE}$`,
  'i',
);
/** What "could decrease by" some amount has not yet done so. */
const HAS_FALLEN = /^(?:decreased|declined|fell|dropped|down|(?:decrease|decline) of)\b/i;
/** The short name that a sentence gives to the words before it: "gross merchandise volume (GMV)". */
const DEFINED_NAME = / \(["“]?[A-Z][A-Za-z&]?[A-Z&]{1,6}s?["”]?\)/g;
const NAMED_AFTER = /^ (?:(of|in|for|related to) |(?:on|to|from|under) )?((?:(?:U\.[SK]\.|[a-z][\w'’&/-]*) ?){1,9})/i;
export const NAMES_CHANGE = /^(?:\w+ )?(?:increase|decrease|decline|growth|reduction|higher|lower)\b/i;
/** The figure restates or continues the one before it: "$32 million, or 2%", "from $5 million". */
const CONTINUES =
  /^,? ?(?:\(|or |and |to |from |compared (?:to|with) |versus |(?:as )?against |(?:up|down) from )+(?:approximately )?$/i;
const PHRASE_END =
  /(?<=\w \S+) (?:and|or)\b.*| (?:and|or) ?$| (?:as|at|related|will|remained|during|was|were|is|are|which|that|compared|respectively|primarily|due|with|for|from|to|on|by|per|after|before)\b.*| $/i;
const PHRASE_START =
  /.*(?:[;:()]|,(?! \w+ and )|\d\S*(?: [mb]illion)?|\b(?:had|has|have|with|by|recorded|recognized|reported|incurred|includ\w+|exclud\w+|was|were|paid|received|made|reflect\w*|result\w+ in|due to|generated|expects|anticipates|raises|lowers|narrows|reiterates|reaffirms|initiates|maintains|guides|that|which|we \w+)\b)/is;
const CLAUSE_START = /.*(?:[;:]|[$\d]\S*(?: [mb]illion)?|,? (?:while|whereas|but|that|because)\b|, and\b)/is;
const INTRODUCTION =
  /^[\s,]*(?:(?:as|at|in|for|during|on|after|excluding|including|however|also|additionally|further|based|if|when)\b[^,]*,[\s,]*)+/i;
const APPOSITION = /, (?:which|including|excluding|net of|primarily|as)\b.*|\([^()]*\)/gi;
const LEADING =
  /^(?:[\s•●▪,;:()–-]|\[\w\]|(?:the company['’]s|the|our|its|their|an?|and|or|but|while|also|of|in|approximately|respectively)\b)+/i;
const PER_SHARE_TAIL = /^ ?per (?:\w+ )?share|\)/;
const GIVES_LEVEL = /to|from|with|versus|against/i;
const IN_PERCENT = /%|percent/;
const AFTER_VERB = /\b(?:was|were|is|are|total\w+|to|for|represent\w+) (?:approximately |about )?$/i;
const PRONOUN = /^(?:we|it|they|there|company|corporation|this|these|which)?$|\bwe$/i;
const LONGEST_LABEL = 16;
/** How far to look for the words that name a figure, in characters. */
const REACH = 240;

function withoutTime(text: string, instead = ''): string {
  return MAY_HOLD_TIME.test(text) ? text.replace(TIME, instead).replace(/ {2,}/g, ' ') : text;
}

function tidy(phrase: string): string {
  const words = phrase.replace(APPOSITION, ' ').replace(LEADING, '').split(/[\s]+/);
  const kept = words.filter((word) => /\w|&/.test(word)).slice(-LONGEST_LABEL);
  return kept.join(' ').replace(/[,;:(]$/, '');
}

/** What the latest clause is about: the words before its verb. */
function subjectOf(before: string): string {
  let from = 0;
  let subject = '';
  for (const verb of before.matchAll(VERB)) {
    const words = before.slice(from, verb.index).replace(APPOSITION, '');
    const opensClause = from === 0 || CLAUSE_START.test(words);
    const named = tidy((from === 0 ? words.replace(INTRODUCTION, '') : words).replace(CLAUSE_START, ''));
    if (opensClause && !PRONOUN.test(named)) subject = named;
    from = verb.index + verb[0].length;
  }
  return subject;
}

const BASIS = '(?:non-)?gaap|adjusted|reported|basic|diluted';
const TWO_BASES = new RegExp(String.raw`\b(${BASIS}) and (${BASIS})\b`, 'i');

/** In "GAAP and non-GAAP margins were 20% and 27%", each of the pair has one of the two names. */
export function nameWithinPair(label: string, index: number): string {
  return label.replace(TWO_BASES, index === 0 ? '$1' : '$2');
}

/** Names the figure at `span` of a sentence. `previous` is the figure before it, which it may only continue. */
export function nameFigure(sentence: string, { start, end }: Span, previous?: Naming & Span): Naming {
  const before = withoutTime(sentence.slice(Math.max(0, start - REACH), start)).replace(DEFINED_NAME, '');
  const near = before.slice(-60);
  const move = MOVES_BY.exec(near);
  if (move) {
    const stem = before.slice(0, -move[0].length);
    const subject = subjectOf(`${stem}was`) || (previous?.label ?? '') || tidy(stem.replace(PHRASE_START, ''));
    return { label: subject, change: true, falls: HAS_FALLEN.test(move[0]) };
  }
  const [, link, phrase = ''] = NAMED_AFTER.exec(withoutTime(sentence.slice(end, end + REACH / 2), ',')) ?? [];
  const following = tidy(` ${phrase}`.replace(PHRASE_END, ''));
  const gap = previous ? withoutTime(sentence.slice(previous.end, start)).replace(PER_SHARE_TAIL, '') : '';
  if (previous?.label && CONTINUES.test(gap) && !(link && following)) {
    const change = previous.change && !GIVES_LEVEL.test(gap);
    return { label: previous.label, change, falls: change && previous.falls };
  }
  const linked = NAMED_BEFORE.exec(near);
  const preceding = linked ? tidy(before.slice(0, -linked[0].length).replace(PHRASE_START, '')) : '';
  const percent = IN_PERCENT.test(sentence.slice(start, end));
  const subject = preceding === '' ? subjectOf(before) : '';
  const followsVerb = AFTER_VERB.test(near);
  const label =
    preceding || (subject !== '' && (following === '' || (followsVerb && (!link || percent))) ? subject : following);
  return { label: label || (previous?.label ?? ''), change: NAMES_CHANGE.test(label) };
}
