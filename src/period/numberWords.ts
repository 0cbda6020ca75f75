const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

/** A pattern for the numbers up to ninety-nine. */
export const NUMBER_WORD = `(?:${TENS.join('|')})(?:[ -](?:${UNITS.slice(1, 10).join('|')}))?|${UNITS.toReversed().join('|')}`;

/** "fifty-three" is 53 and "one hundred and five" is 105. NaN for any other words. */
export function numberOfWords(words: string): number {
  return words
    .toLowerCase()
    .split(/(?: and |[ -])/)
    .reduce((sum, word) => {
      if (word === 'hundred') return sum * 100;
      if (TENS.includes(word)) return sum + (TENS.indexOf(word) + 2) * 10;
      return UNITS.includes(word) ? sum + UNITS.indexOf(word) : NaN;
    }, 0);
}
