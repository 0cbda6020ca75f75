/** FinQA spells each non-ASCII character as its hexadecimal code point, so dashes and quotes look like years. */

const MONTHS = 'january february march april may june july august september october november december';

/** Words after which four digits are a year. */
const BEFORE_YEAR = new Set(
  `${MONTHS} in of for during fiscal calendar and or to the a an our its their from through with since by at on as is was
  than versus vs over between before after until year years end quarter half early late mid higher lower total average
  full all both include includes including beginning ending starting excluding due`.split(/\s+/),
);

/** Words before which four digits are a year. */
const AFTER_YEAR = new Set('and or to was were compared vs versus through from'.split(' '));

const PARTICIPLE_OR_POSSESSIVE = /(?:ed|ly|'s)$/;

const UNAMBIGUOUS: [RegExp, string][] = [
  [/ ?\b(?:2019|fffd)(?=[st]\b)/g, "'"],
  [/\b(?:201c|2018 2018(?=[a-z]))/g, '"'],
  [/ ?\b201d\b/g, '"'],
  [/\b(?:f0[0-9a-f]{2}|25[a-f][0-9a-f])(?!\d)/g, '•'],
  [/\b(?:a0(?=\w)|fffd|00[ab][0-9a-f]\b)/g, ''],
];

const BULLET = /(^|[:;.] |[;,] (?:and|or) )2022 (?=[a-z$])/g;
const NIL = /\$ 201[34]\b(?![.\d]| [mb]illion)|\b2014(?: 2014\b)+/g;
const RANGE = /\b(20\d\d) 2013 (20\d\d)\b/g;
const NUMBERED_HEADING = /\b((?:note|item) \d+[a-z]?(?: \.)?) 201[34] ?(?=[a-z])/g;
const DASH_BETWEEN_WORDS = /([a-z']+) 201[34] ?(?=([a-z]+|\( continued))/g;
const PLURAL_POSSESSIVE = /([a-z]+s) 2019 (?=([a-z]+))/g;

/** Restores quotes and apostrophes, which is safe even in a question, where any word may precede a year. */
export function restoreQuotes(text: string): string {
  return UNAMBIGUOUS.reduce((restored, [code, character]) => restored.replace(code, character), text).replace(
    PLURAL_POSSESSIVE,
    (match, before: string, after: string) => (isYearBetween(before, after) ? match : `${before}' `),
  );
}

/** Restores dashes and bullets where the neighbouring words rule out a year. */
export function restoreDashes(text: string): string {
  return text
    .replace(BULLET, '$1• ')
    .replace(NIL, '—')
    .replace(RANGE, (match, from: string, to: string) => (to > from && to !== '2014' ? `${from} – ${to}` : match))
    .replace(NUMBERED_HEADING, '$1 – ')
    .replace(DASH_BETWEEN_WORDS, (match, before: string, after: string) =>
      isYearBetween(before, after) ? match : `${before} – `,
    );
}

function isYearBetween(before: string, after: string): boolean {
  return BEFORE_YEAR.has(before) || PARTICIPLE_OR_POSSESSIVE.test(before) || AFTER_YEAR.has(after);
}
