/** A step's verb, with the operator that joins it to the result so far. */
const VERBS: [pattern: string, operator: string][] = [
  [
    '(?:subtract|deduct|take (?:away|out|off)|back out|strip out|net (?:out|off)|knock off|remove)(?:ing)?|taking away',
    '-',
  ],
  ['add(?:ing)?(?: back| in| on)?(?! up)', '+'],
  ['divid(?:e|ing)', '/'],
  ['multiply(?:ing)?', '*'],
  ['(?:start|begin)(?:n?ing)? (?:with|from)|tak(?:e|ing)|find|add(?:ing)? up|sum(?:ming)?(?! of)', ''],
];
const ANY_VERB = VERBS.map(([pattern]) => pattern).join('|');
const STEP = VERBS.map(([pattern, operator]) => ({ pattern: new RegExp(`^(?:${pattern}) (.+)$`, 'i'), operator }));
const NEXT_STEP = new RegExp(`(?:, (?:and )?| and |,? (?=then ))(?:then |finally )?(?=(?:${ANY_VERB}) )`, 'i');
const OPENING = /^(?:(?:please|first|just|simply|to (?:get|do) (?:it|this|that)|(?:using|for) [^,]+(?=,)),? )*/i;
const AS_FRACTION = /^(?:use|take|put) (.+?) (?:as|in|for) the numerator,? and (.+?) (?:as|in|for) the denominator\b/i;
const AS_SHARE = /(?:express|show|give|state) (?:it|that|this|the \w+) as an? (?:%|percent(?:age)?|share) of/i;
const ROUNDING = /,? and (?:round|give|show|express|report|state|answer)\b.*/i;
/** "Take EBITDA to be", which names the formula before it gives it. */
const NAMING = /^.*? (?:to be|to mean|as(?! an? | of )) /i;
const RESULT_SO_FAR = /^(?:(?:it|that|this|them|the (?:result|sum|total|difference)) )?by /i;
const INTO_RESULT = / (?:to|from) (?:it|that|this|the (?:result|sum|total))$/i;
/** In brackets, a number would be read as a negative one. */
const BRACKETED_NUMBER = /\(([\d.,%]+)\)/g;
const LIST_LINK = / (?:as well as|along with) /gi;
/** What parts the two things that one verb works on: "add X to Y", "subtract X from Y", "divide X by Y". */
const BETWEEN: Record<string, RegExp> = {
  '+': /^(.+) to (?!\d|fy|fiscal)(.+)$/i,
  '-': /^(.+?)(?<!cash|flows?|income|proceeds) from (.+)$/i,
  '/': /^(.+?) by (?!operating|investing|financing)(.+)$/i,
  '*': /^(.+?) by (?!operating|investing|financing)(.+)$/i,
};

function opening(operator: string, object: string): string | undefined {
  if (operator === '') return object.replace(NAMING, '');
  const [, first, second] = BETWEEN[operator]?.exec(object) ?? [];
  if (!first || !second) return operator === '+' ? object : undefined;
  return operator === '-' ? `(${second}) - (${first})` : `(${first}) ${operator} (${second})`;
}

/** Turns instructions into a formula: "Add X to Y, then divide by Z" is "((X) + (Y)) / (Z)". */
export function formulaOfInstructions(sentence: string): string | undefined {
  const [, numerator, denominator] = AS_FRACTION.exec(sentence) ?? [];
  if (numerator) return `(${numerator}) / (${denominator})`;
  const steps = sentence
    .replace(OPENING, '')
    .replace(AS_SHARE, 'divide by')
    .replace(ROUNDING, '')
    .replace(/\.$/, '')
    .split(NEXT_STEP);
  let formula: string | undefined;
  for (const step of steps) {
    const verb = STEP.find(({ pattern }) => pattern.test(step));
    const object = verb?.pattern.exec(step)?.[1]?.replace(LIST_LINK, ' plus ');
    if (!verb || !object || (formula && !verb.operator)) return undefined;
    // One step that only names something is a plain request: "Take the Marine segment."
    if (steps.length === 1 && !BETWEEN[verb.operator]?.test(object)) return undefined;
    formula = formula
      ? `(${formula}) ${verb.operator} (${object.replace(RESULT_SO_FAR, '').replace(INTO_RESULT, '')})`
      : opening(verb.operator, object);
    if (!formula) return undefined;
  }
  return formula?.replace(BRACKETED_NUMBER, '$1');
}
