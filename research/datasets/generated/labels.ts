/** Turns what a table prints into what a person would call it. */
import { wordsOf } from '../../../src/text/nameWords';
import vocabulary from './vocabulary.json';

type WordClass = 'measures' | 'counted' | 'earned' | 'spent' | 'twoWay' | 'emptyWords';

const keysOf = (text: string): string[] => wordsOf(text).map(({ key }) => key);
const classOf = (name: WordClass): Set<string> => new Set(vocabulary[name].flatMap((word) => keysOf(word).join(' ')));
const CLASSES = {
  measures: classOf('measures'),
  counted: classOf('counted'),
  earned: classOf('earned'),
  spent: classOf('spent'),
  twoWay: classOf('twoWay'),
  emptyWords: classOf('emptyWords'),
};

const ASIDE = /\/?\s*[([][^()[\]]*[)\]]\/?|[*†®™]/g;
const LEADING_OPERATOR = /^(?:less(?! than)|add|plus|deduct)\b[:\s–—-]*/i;
const NET_OF_CLAUSE = /,? (?:net of|less) (?:allowances?|accumulated|reserves?)\b.*/i;
const LOOSE_PUNCTUATION = /^[\s,:;–—/-]+|[\s,:;–—/-]+$/g;
const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[a-z]*(?:ary|ch|il|ust|ber)|[ey]|t)?\b\.?`;
const PERIOD_WORDS = new RegExp(
  [
    String.raw`\b(?:(?:for |in )?(?:the )?)(?:(?:three|six|nine|twelve|\d+|fiscal)[ -])?(?:years?|months?|weeks?|quarters?|periods?)[ -]end(?:ed|ing)?\b`,
    String.raw`\b(?:as of|as at|at|on)\b(?= ${MONTH}| \d|\s*$)`,
    String.raw`\b(?:\d\d? )?${MONTH}(?: \d\d?\b)?,?`,
    String.raw`\b(?:(?:in|for|during) )?(?:fiscal (?:year )?|fy ?|f)?(?:19|20)\d\d\b`,
    String.raw`\b(?:fy ?\d\d|q[1-4]|(?:first|second|third|fourth|1st|2nd|3rd|4th)(?: quarter)?$|fiscal(?: years?)?|unaudited)\b`,
    String.raw`(?:\$|\b(?:dollars|amounts|shares))? ?\b(?:in )?(?:thousands|millions|billions)\b(?: of dollars)?(?:,? except.*)?`,
    String.raw`(?:\b(?:rmb|usd|eur)|[$£€])['’ ]?(?:million|000)\b`,
    String.raw`(?:us)?[$£€] ?(?:['’]?000s?|m\b)?`,
  ].join('|'),
  'gi',
);
const TABLE_INTRODUCTION =
  /^.*?\b(?:tables?|schedule|following)\b.*?\b(?:presents?|shows?|summari[sz]es|sets? forth|provides?|details|reflects|represents|is|are) /i;
const TOPIC_PREAMBLE =
  /^(?:(?:note|item) \d+\w?\W*|\d+\W+|(?:the|a|an|our|its|company['’]s|information (?:about|on|regarding)|(?:summary|reconciliation|components?|details?|composition|analysis|breakdown|schedule) of)\s+)+/i;
const TOPIC_END =
  /(?:,| (?:for|as|at|by|disaggregated|in|during|were|was|is|are|consist\w*|compris\w*|includ\w*|follows?|that|which|over|under|related)\b|[:.]\s*$).*/i;
const NOT_A_TOPIC =
  /\d|:|\b(?:we|this|our|table|following|chart|liquidity|summary|data|statements?|continued|details|cash flows?|consolidated)\b/i;
const JUNK =
  /beginning|opening|\bof,|\w (?:low|high)$|unreali[sz]ed|reclassif|thereafter|^(?:and|of|to|from|for|as|in|at)\b|\b(?:and|of|to|from|for|in|at|the)$|\d[\d,.]{3}|[$%;|]|\w{17}/i;
const LONGEST_LABEL = 11;
const IN_UNITS = /\bin units\b/i;
const FOOTNOTE_MARK = /^(?:\d\d?|[a-h])$/;
const LONGEST_TOPIC = 7;

export function hasWord(text: string, wordClass: WordClass): boolean {
  return keysOf(text).some((key) => CLASSES[wordClass].has(key));
}

/** "Total", "Amount" and "Results of operations" name nothing in particular. */
export function saysNothing(text: string): boolean {
  return keysOf(text).every((key) => FOOTNOTE_MARK.test(key) || CLASSES.emptyWords.has(key));
}

/** A fragment, a run of numbers, or anything else that nobody would type. */
export function isJunk(label: string): boolean {
  return JUNK.test(label) || wordCount(label) > LONGEST_LABEL;
}

export function wordCount(text: string): number {
  return text.split(' ').length;
}

/** Without asides, periods and scales: "Less: Net income (loss), 2024" is "Net income". */
export function plainLabel(printed: string): string {
  const plain = printed
    .replace(ASIDE, ' ')
    .replace(NET_OF_CLAUSE, '')
    .replace(LEADING_OPERATOR, '')
    .replace(PERIOD_WORDS, ' ')
    .replace(/\s+/g, ' ')
    .replaceAll(' ,', ',')
    .replace(LOOSE_PUNCTUATION, '');
  return plain.length > 6 && plain === plain.toUpperCase() ? plain.toLowerCase() : plain;
}

/** What a title or a lead-in sentence says its table is about, if that can be put in a few words. */
export function topicOf(caption: string): string {
  const subject = plainLabel(caption).replace(TABLE_INTRODUCTION, '').replace(TOPIC_PREAMBLE, '');
  const topic = subject.replace(TOPIC_END, '').replace(LOOSE_PUNCTUATION, '');
  const usable = wordCount(topic) <= LONGEST_TOPIC && !saysNothing(topic) && !NOT_A_TOPIC.test(topic);
  const isSentence = /[.:]$/.test(caption) && wordCount(caption) > LONGEST_TOPIC;
  return usable && !IN_UNITS.test(caption) && (!isSentence || hasWord(topic, 'measures')) ? topic : '';
}

/** As it would stand inside a sentence. Abbreviations keep their capitals. */
export function inSentence(label: string): string {
  return label.replace(/\b[A-Z](?=[a-z]+\b)/g, (capital) => capital.toLowerCase());
}
