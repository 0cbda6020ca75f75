import { MONTH } from '../../period/dates';
import { allMatches } from '../../text/matches';

/** The words that name a figure in a sentence. */
export interface Naming {
  label: string;
  /** The figure is the amount by which that went up or down. */
  change: boolean;
  /** It went down. */
  falls?: boolean;
  /** The name of the figure that it is a part of. */
  whole?: string;
}

export const HEDGE = String.raw`(?:(?:approximately|about|nearly|almost|over|up to|at least|more than|less than|a total of|an additional|up to a total of|a maximum of|a balance of|an aggregate amount of|an aggregate of|only|an?) ){0,3}`;
/** A coupon is part of a note's name: "$300 million of 5.950% notes due 2027". */
export const WORDS_AFTER =
  /^(?:(?:\d[\d.]*(?:%|-day|-year)|\d{3}) (?=[a-z]))?(?:(?:U\.[SK]\.|[a-z][\w'’&/-]*|(?<=due (?:\w+ )?)\d{4}) ?){1,9}/i;

const TIME_WORD =
  'as of|as at|at|in|for|during|on|through|from|to|and|of|by|ended|ending|the|each|both|same|fiscal|years?|quarters?|months?|weeks|half|periods?|first|second|third|fourth|three|six|nine|twelve|end|compared|with|versus|q[1-4]';
const TIME = new RegExp(
  String.raw`\b(?:(?:${TIME_WORD}) ){0,11}(?:(?:${MONTH} ?\d{0,2} ?,? ?)?(?<!due (?:in |to )?(?:[a-z]{3,9} )?)(?:19|20)\d\d\b|${MONTH} \d\d?\b|fy ?['’]?(?:\d\d){1,2}\b)|\b(?:in|for|during) the (?:first |second |third |fourth )(?:quarter|half|(?:six|nine) months)\b(?! of| and|,? \d)|\ba year (?:ago|earlier)|\b(?:in|for|during) the (?:same|prior|previous|year-ago)[ -](?:fiscal )?(?:year|period|quarter)(?: periods?| quarter| last year)?`,
  'gi',
);
const MAY_HOLD_TIME = /(?:19|20)\d\d|FY|[a-z.] \d\d?\b(?![.%])|quarter|half|months|year|period/;
/** A year inside a name is part of it, and ends nothing: "of our 2023 net sales". */
const YEAR_IN_NAME =
  /(?<=(?:(?:%|percent|illion) of|\bour|\bits|\btotal) )(?:fiscal )?(?:19|20)\d\d (?=[a-z]{3})(?!and|was|were|com|res|due|for|with)/g;

const VERB =
  / (?:increased|decreased|grew|declined|rose|fell|improved|dropped|was|were|is|are|(?:will|would) (?:be|have been|increase|decrease)|(?<=\b(?:is|are) \w+ed )to be|(?:totall?ed|totals|(?<!\b(?:a|the|our|of|in|and|its) )total(?= approx| \$))|amount(?:ed|s) to|had|has|have|represent(?:ed|s)|accounted for|comprised|includ(?:ed|es?)|consist(?:ed|s) of|reached|aggregated|approximated|remained|averaged|rang(?:ed|es))\b/gi;
const RELATIVE = /\b(?:that|which),?$/i;
const PHRASE_END =
  /(?<=\w \S+) (?:and|or)\b.*| (?:and|or) ?$| (?:as|at|related|will|remained|during|was|were|is|are|has|have|which|that|compared|respectively|primarily|due(?! (?:in |to )?(?:\w+ )?\d{4})|with|for|from|to(?! \d{4})|on|by|per|after|before)\b.*| $/i;
/** An earlier figure ends a name, but the number of "Level 2" or "the 737 program" is part of it. */
const AMOUNT = String.raw`(?:[$€£]\S*|\d\S*%|\d+[,.]\d\S*|(?<!\b(?:level|tier|phase|class|the|our|of) )\b\d+(?= |$)|\d+(?= [mb]illion| percent| basis))(?: [mb]illion| percentage points?| percent| basis points)?`;
const PHRASE_START = new RegExp(
  String.raw`.*(?:[;:()]|,(?!\d| \w+ and )|${AMOUNT}|\b(?:had|has|have|with|by|and an?(?= )|(?<=\b(?:is|are|presented|reported|shown|stated) )net of|recorded|recognized|reported|incurred|includ\w+|exclud\w+|was|were|paid|received|made|reflect\w*|result\w+ in|due to|compared to|versus|generated|expects|anticipates|announced|raises|lowers|narrows|reiterates|reaffirms|initiates|maintains|guides|that|which|we (?:also )?\w+(?: to \w+)?|company (?:also )?\w+ed)\b)`,
  'is',
);
const CLAUSE_START = new RegExp(
  String.raw`.*(?:[;:]|${AMOUNT}(?:(?: of [^,]*?| \w+) and\b)?|,? (?:while|whereas|but|that|because)\b|(?<!, [a-z-]+(?: [a-z-]+)?), and\b)`,
  'is',
);
const NEXT_SUBJECT = /^[^$%,]* and ((?:the|our|its|total) [^$%,]*)$/;
const INTRODUCTION =
  /^[\s,•●▪·◦]*(?:(?:as|at|in|within|for|during|on|after|excluding|including|however|also|additionally|further|based|if|when|under|using|overall|accordingly)\b[^,]*,[\s,]*)+/i;
const APPOSITION =
  /, (?:which|including|excluding|net of|primarily|as|based)\b.*|,? (?:computed|calculated) (?:by|using) .*|\([^()]*\)/gi;
/** What stands between a name and its "of": "gains (losses) of", "losses, net of tax, of", "receivables, net of". */
const ASIDE =
  / ?\([^()\d]*\)|, (?:net of|which|including|excluding) [^,$]*,(?= ?$| related)|,(?= (?:net|gross),? ?$)|,(?= ?$)/g;
const LEADING =
  /^(?:[\s•●▪·◦,;:()/–-]|\[\w\]|(?:the company['’]s|in place|as|however|making|is|are|against|the|our|its|their|an?|and|or|but|while|also|of|in|for|from|approximately|respectively)\b(?!-))+/i;
const TRAILING = /(?:[,;:(]| (?:and|or|of|the|an?|in|our|its|also|consist(?:ed|s)|(?:more|less) than|up|within))+$/;
const PRONOUN =
  /^(?:(?:we|it|they|there|company|corporation|this|these|which|amounts?|(?:this|these|such) amounts?)(?: also)?)?$|\bwe$/i;
const LONGEST_LABEL = 18;

/** The text without the words that say when. */
export function withoutTime(text: string, instead = ''): string {
  return MAY_HOLD_TIME.test(text) ? text.replace(YEAR_IN_NAME, '').replace(TIME, instead).replace(/ {2,}/g, ' ') : text;
}

/** A long name keeps its end, which is nearest the figure, unless it is a subject and so opens with its noun. */
export function tidy(phrase: string, isSubject = false): string {
  const words = phrase.replace(APPOSITION, ' ').replace(LEADING, '').split(/[\s]+/);
  const kept = words.filter((word) => /\w|&/.test(word));
  return (isSubject ? kept.slice(0, LONGEST_LABEL) : kept.slice(-LONGEST_LABEL)).join(' ').replace(TRAILING, '');
}

/** The name with which a text ends. */
export function lastPhrase(text: string): string {
  const phrase = tidy(text.replace(ASIDE, '').replace(PHRASE_START, ''));
  return PRONOUN.test(phrase) ? '' : phrase;
}

/** The name with which a text starts. */
export function firstPhrase(text: string): string {
  return tidy(` ${text}`.replace(PHRASE_END, ''));
}

/** What the latest clause is about: the words before its verb. Those of "that were" belong to the same subject. */
export function subjectOf(before: string): string {
  let from = 0;
  let subject = '';
  for (const verb of allMatches(before, VERB)) {
    const all = before.slice(from, verb.index).replace(APPOSITION, '');
    const words = all.replace(RELATIVE, '');
    const [, next] = (from > 0 && NEXT_SUBJECT.exec(words)) || [];
    const opensClause =
      from === 0 || next !== undefined || CLAUSE_START.test(words) || (subject === '' && words !== all);
    const named = tidy(
      (from === 0 ? words.replace(INTRODUCTION, '') : (next ?? words)).replace(CLAUSE_START, ''),
      true,
    );
    if (opensClause && !PRONOUN.test(named)) subject = named;
    from = verb.index + verb[0].length;
  }
  return subject;
}
