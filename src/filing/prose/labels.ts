import { MONTH } from '../dates';
import type { Span } from '../filing';

const CHANGE_VERB = String.raw`increased?|decreased?|grew|declined?|rose|fell|improved|dropped`;
const VERB = new RegExp(
  String.raw` (?:${CHANGE_VERB})(?<=[dwel])(?<!(?:increase|decrease|decline))\b| (?:was|were|is|are|total(?:l?ed|s)|amount(?:ed|s) to|had|has|have|represent(?:ed|s)|accounted for|includ(?:ed|es?)|consist(?:ed|s) of|reached|aggregated|approximated|remained|averaged)\b`,
  'i',
);
const TIME = new RegExp(
  String.raw`\b(?:(?:as of|as at|at|in|for|during|on|through|from|to|and|of|by|ended|ending|the|each|fiscal|years?|quarters?|months?|first|second|third|fourth|three|six|nine|twelve|end) )*(?:(?:${MONTH} ?\d{0,2} ?,? ?)?(?:19|20)\d\d\b|${MONTH} \d\d?\b),?`,
  'gi',
);
const HEDGE = String.raw`(?:(?:approximately|about|nearly|almost|over|up to|more than|less than|a total of|an additional|an aggregate of|only|an?) )*`;
const NAMED_BEFORE = new RegExp(String.raw` (?:of|totall?ing|amounting to) ${HEDGE}$`, 'i');
const NAMED_AFTER = /^ (?:(?:of|in|for|on|to|from|related to|under) )?((?:[a-z][\w'’&/-]* ?){1,9})/i;
const PHRASE_END =
  / (?:and|or|as|at|during|was|were|is|are|which|that|compared|respectively|primarily|due|with|in|for|from|to|on|by)\b.*| $/i;
const PHRASE_START =
  /.*(?:[,;:()]|\d\S*(?: [mb]illion)?|\b(?:had|has|have|with|by|recorded|recognized|reported|incurred|includ\w+|was|were|paid|received|made|reflect\w*|to|generated|that|which)\b)/is;
const LEADING =
  /^(?:[\s•●▪,;:()-]|(?:the company['’]s|the|our|its|their|an?|and|or|but|while|also|however|additionally|in addition|of|approximately)\b)+/i;
const PRONOUN = /^(?:we|it|they|there|company|corporation|this|these|which)?$/i;
const MOVES_BY = new RegExp(String.raw`\b(${CHANGE_VERB}|up|down)(?: by| of)? ${HEDGE}$`, 'i');
const LONGEST_LABEL = 12;
/** How far to look for the words that name a figure, in characters. */
const REACH = 240;

function tidy(phrase: string): string {
  const words = phrase
    .replace(TIME, ' ')
    .replace(/\([^()]*\)/g, ' ')
    .replace(LEADING, '')
    .replace(/[\s,;:(]+$/, '');
  return words.split(/\s+/).slice(-LONGEST_LABEL).join(' ');
}

/** What the clause is about: the words before its verb. */
function subjectOf(before: string): string {
  const clause = before.slice(before.lastIndexOf(';') + 1);
  const verb = VERB.exec(clause);
  if (!verb) return '';
  const parts = clause
    .slice(0, verb.index)
    .replace(TIME, ' ')
    .split(/, (?!net\b|and\b)/)
    .map(tidy);
  const subject =
    parts.findLast((part) => part !== '' && !/^(?:which|including|excluding|net of|primarily|as)\b/i.test(part)) ?? '';
  return PRONOUN.test(subject) ? '' : subject;
}

function namedAfter(after: string): string {
  const phrase = NAMED_AFTER.exec(after.replace(TIME, ','))?.[1] ?? '';
  return tidy(` ${phrase}`.replace(PHRASE_END, ''));
}

/** The words that name the figure at `span` of a sentence; empty when it only continues a list. */
export function labelOf(sentence: string, { start, end }: Span): string {
  const before = sentence.slice(Math.max(0, start - REACH), start);
  const after = sentence.slice(end, end + REACH / 2);
  const near = before.slice(-60);
  const movement = MOVES_BY.exec(near)?.[1];
  if (movement) {
    const subject = subjectOf(before) || tidy(before.slice(0, before.lastIndexOf(movement)).replace(PHRASE_START, ''));
    return `${subject} ${movement.toLowerCase()}`.trim();
  }
  const linked = NAMED_BEFORE.exec(near);
  if (linked) {
    const named = tidy(before.slice(0, -linked[0].length).replace(TIME, ' ').replace(PHRASE_START, ''));
    if (named !== '') return named;
  }
  const subject = subjectOf(before);
  const following = namedAfter(after);
  if (
    subject !== '' &&
    (following === '' || !/^ (?:of|in|for|related) /.test(after) || /%|percent/.test(sentence.slice(start, end)))
  )
    return subject;
  return following;
}
