import type { Span } from '../../text/span';
import { nameOfPrice } from './deals';
import { nameOfMove } from './moves';
import { firstPhrase, HEDGE, lastPhrase, type Naming, subjectOf, tidy, withoutTime, WORDS_AFTER } from './phrases';

const IN_A_RANGE = String.raw`(?:(?:in|within) (?:the|a) range of|(?:of )?between)`;
/** "Raises revenue guidance to", "expects revenue to be in the range of". */
const AS_GUIDANCE = String.raw`(?<=(?:guidance|outlook|expectation|forecast)(?: +range)? +)to(?: a range of)?|(?:(?:is|are) (?:now )?\w+ed )?to (?:be(?: ${IN_A_RANGE})?|range (?:from|between))|${IN_A_RANGE}`;
const NAMED_BEFORE = new RegExp(
  String.raw` (?:${AS_GUIDANCE}|of|totall?ing|aggregating|amounting to|valued at|ranging from|in (?:the|an) (?:\w+ ){0,2}amount of) ${HEDGE}(?:~|(?:EUR|GBP|USD) )?$`,
  'i',
);
/** The short name that a sentence gives to the words before it: "gross merchandise volume (GMV)". */
const DEFINED_NAME = / \(["“]?[A-Z][A-Za-z&]?[A-Z&]{1,6}s?["”]?\)/g;
const LINK_AFTER =
  /^(?:,? respectively)?,? (?:(of|in|for|(?:(?:was|were|is|are) )?(?:relat(?:ed|es?|ing)|attributable) to|associated with|(?:is|was) an?) |(?:on|to|from|under) )?/i;
/** In "$3 billion of the $10 billion program remained available", all that follows is said of the first figure. */
const WHOLE = /^(?:the|our|its|this) (?:[a-z]+ )?[$€£][\d.,]+(?: [mb]illion)? /i;
/** A figure that is its sentence's subject is named by what is said of it: "$3 billion remained available for buybacks". */
const PREDICATE =
  /^(?: ?,? respectively ?,)?(?: ?, if \w+,)? (?:(?:was|were|is|are|(?:has|have|had|would|will)(?: have)?(?: be| been)?) |(?=remain|expire|mature|do(?:es)? not))/;
const AFTER_PREDICATE = / and\b.*/;
/** "Of which $3 million was related to leases" and "was a loan" need no words of the whole. */
const NAMED_IN_FULL = /^(?:,? respectively,)? (?:was|were|is|are) (?:an? |relat|attrib)/;
const NEXT_PART = /(?:,| and) (?:approximately |about )?$/;
const IS_MONEY = /[$€£¥]/;
const LINK_BEFORE = new RegExp(String.raw` (?:for|at|by|to|from|plus|minus|equivalent to) ${HEDGE}$`, 'i');
const OF_WHICH = /\bof (?:which|whom|this amount|these),? (?:approximately |about )?$/i;
/** "Other liabilities ($158 million)", "stated value $1", "shares issued: 4,009". */
const BESIDE_NAME = /(?: ?\(|(?<![Ii]ncludes|follows) ?[:—–-] ?(?:\$ ?)?|(?<=\b(?:value|preference|authorized)) )$/;
/** Words that name nothing by themselves. */
const VAGUE =
  /^(?:(?:total|aggregate|maximum|net|combined|cumulative|principal|more|less|amounts?|balances?|sum|range|the) ?)*$/i;
export const NAMES_CHANGE = /^(?:\w+ )?(?:increase|decrease|decline|growth|reduction|higher|lower)s?\b/i;
/** The figure restates or continues the one before it: "$32 million, or 2%", "from $5 million". */
const CONTINUES =
  /^,? ?(?:\(|or |and |to |from |compared (?:to|with) |versus |(?:as )?against |(?:up|down) from )+(?:approximately )?$/i;
const PER_SHARE_TAIL = /^ ?per (?:\w+ )?share|\)/;
const GIVES_LEVEL = /to|from|with|versus|against/i;
const IN_PERCENT = /%|percent/;
const AFTER_VERB =
  /\b(?:was|were|is|are|be|total\w+|(?<!\b(?:due|related|attributable) )to|account\w* for|represent\w+) (?:approximately |about )?$/i;
/** How far to look for the words that name a figure, in characters. */
const REACH = 360;

const OTHER_BASIS =
  /^,? \(?(?:on an? |in )?(after[ -]tax|net of tax|constant[ -]currency|(?:fx|currency)[ -]neutral|adjusted for currency|organic(?=ally| basis)|operational(?=ly| basis))/i;

/** The words after a figure that set it apart from the one it restates: "$1.3 billion ($1.0 billion after tax)". */
export function basisAfter(sentence: string, { end }: Span): string | undefined {
  return OTHER_BASIS.exec(sentence.slice(end, end + 40))?.[1];
}

const BASIS = '(?:non-)?gaap|adjusted|reported|basic|diluted';
const TWO_BASES = new RegExp(String.raw`\b(${BASIS}) and (${BASIS})\b`, 'i');

/** In "GAAP and non-GAAP margins were 20% and 27%", each of the pair has one of the two names. */
export function nameWithinPair(label: string, index: number): string {
  return label.replace(TWO_BASES, index === 0 ? '$1' : '$2');
}

/** "$4 million of federal and $8 million of state loss carryforwards": the first shares the end of the second's name. */
const SHARES_ITS_NOUN =
  /^(?:U\.S\.|non-U\.S\.|federal|state|foreign|domestic|international|(?:non-?)?current|(?:short|long)-term|(?:full|part)-time|fixed|owned|leased|salaried|hourly|company-\w+|franchised|licensed|(?:un)?secured|basic|(?:un)?vested)$/i;
const NEXT_IN_PAIR =
  /^ and (?:approximately |about |over |more than )?[$€£]?[\d.,]+(?: [mb]illion|%)? (?:of |in )?\S+ /;

/** "$5 million and $3 million to the U.S. and foreign plans, respectively" needs both names. */
const NAMED_IN_TURN = /^[^$%\d;]{1,60} and [^$%\d;]{1,60}?(?=,? respectively)/;

/** The words after a figure that name it, and the word that links them to it. */
function nameAfter(rest: string, isCount: boolean, isList: boolean): { link?: string; following: string } {
  const text = withoutTime(rest, ',');
  const [skipped = '', link] = LINK_AFTER.exec(text) ?? [];
  // After a comma, only a link such as "of" shows that the words are about the figure.
  if (skipped === '' || (skipped.startsWith(', ') && !skipped.includes('respectively'))) return { following: '' };
  const named = text.slice(skipped.length);
  const inTurn = isList && NAMED_IN_TURN.exec(rest.slice(skipped.length))?.[0];
  if (inTurn) return { link: link ?? 'to', following: tidy(inTurn) };
  const whole = WHOLE.exec(named)?.[0];
  if (whole && link) return { link, following: tidy(WORDS_AFTER.exec(named.slice(whole.length))?.[0] ?? '') };
  const words = WORDS_AFTER.exec(named)?.[0] ?? '';
  const following = firstPhrase(isCount ? words.replace(/(?<=s) and .*/, '') : words);
  const lacksNoun = SHARES_ITS_NOUN.test(following) || (isCount && /^[a-z-]+[^s]$/.test(following));
  const next = lacksNoun ? NEXT_IN_PAIR.exec(named.slice(following.length)) : null;
  if (!next) return { link, following };
  const noun = firstPhrase(WORDS_AFTER.exec(named.slice(following.length + next[0].length))?.[0] ?? '');
  return { link, following: `${following} ${noun}`.trim() };
}

function predicateOf(rest: string): string {
  const verb = PREDICATE.exec(rest)?.[0];
  return verb ? tidy(WORDS_AFTER.exec(withoutTime(rest.slice(verb.length), ','))?.[0] ?? '') : '';
}

/** In "500 staff, of whom 200 were salaried and 300 were hourly", each part has the whole's name and what is said of it. */
function nameOfPart(before: string, rest: string, previous: Naming): Naming | undefined {
  const near = before.slice(-60);
  const whole = OF_WHICH.test(near) ? previous.label : NEXT_PART.test(near) ? (previous.whole ?? '') : undefined;
  const said = whole !== undefined && !NAMED_IN_FULL.test(rest) && predicateOf(rest).replace(AFTER_PREDICATE, '');
  return said ? { label: `${whole} ${said}`.trim(), change: false, whole } : undefined;
}

/** Names the figure at `span` of a sentence. `previous` is the figure before it, which it may only continue. */
export function nameFigure(sentence: string, { start, end }: Span, previous?: Naming & Span): Naming {
  const before = withoutTime(sentence.slice(Math.max(0, start - REACH), start)).replace(DEFINED_NAME, '');
  const [printed, rest] = [sentence.slice(start, end), sentence.slice(end, end + REACH / 3)];
  const moved = nameOfMove(before, rest, previous);
  if (moved?.change) return moved;
  const price = IS_MONEY.test(printed) && nameOfPrice(before, rest);
  if (price) return { label: price, change: false };
  const part = previous && nameOfPart(before, rest, previous);
  if (part) return part;
  const { link, following } = nameAfter(rest, /^\d[\d,]*$/.test(printed), printed.includes(' and '));
  const gap = previous ? withoutTime(sentence.slice(previous.end, start)).replace(PER_SHARE_TAIL, '') : '';
  if (previous?.label && CONTINUES.test(gap) && !(link && following)) {
    const change = previous.change && !GIVES_LEVEL.test(gap);
    return { label: previous.label, change, falls: change && previous.falls };
  }
  if (moved?.label) return moved;
  const near = before.slice(-60);
  const linked = NAMED_BEFORE.exec(near) ?? (following ? null : BESIDE_NAME.exec(near));
  const preceding = linked && !OF_WHICH.test(near) ? lastPhrase(before.slice(0, -linked[0].length)) : '';
  const subject = VAGUE.test(preceding) ? subjectOf(before) : '';
  const isPredicate = AFTER_VERB.test(near) && (!link || IN_PERCENT.test(printed));
  const names = [preceding, ...(isPredicate ? [subject, following] : [following, subject])];
  const label = names.find((name) => !VAGUE.test(name)) ?? names.find(Boolean) ?? '';
  if (label || previous?.label) return { label: label || previous!.label, change: NAMES_CHANGE.test(label) };
  const loose = LINK_BEFORE.exec(near)?.[0];
  return { label: predicateOf(rest) || (loose ? lastPhrase(before.slice(0, -loose.length)) : ''), change: false };
}
