import { scanNumbers } from '../../filing/amounts/numbers';
import type { Terms } from '../../financials/terms';
import type { Term } from '../../glossary/term';
import type { QuestionOperand } from '../../program/program';

/** The numbers that the analyst supplies because no filing has them, by the name that formulas use for each. */
export type Inputs = Partial<Record<'share price' | 'market capitalization' | 'enterprise value', QuestionOperand>>;

const NAMES: [keyof Inputs, string][] = [
  ['market capitalization', 'market (?:cap(?:itali[sz]ation)?|value)|equity value'],
  ['enterprise value', 'enterprise value|ev'],
  [
    'share price',
    '(?:(?:share|stock|closing|current|market) )*price(?: per share)?|(?:stock|shares?)(?= (?:at|is|are|trad))',
  ],
];
const LEAD = String.raw`[,(]? ?(?:\b(?:and )?(?:at|with|assuming|assume|given|using|use|if|based on|on|suppose) |@ ?)`;
const LINK = String.raw`(?: (?:of|is|are|was|were|at|trad(?:es?|ing)|closed|about|around|[=:]))*`;
const WORDINGS = NAMES.map(([name, words]) => ({
  name,
  before: new RegExp(String.raw`(?:${LEAD})?(?:(?:an?|the|its) )?\b(?:${words})${LINK}:? $`, 'i'),
  after: new RegExp(String.raw`^ (?:${words})\b`, 'i'),
}));
const BEFORE_NUMBER = new RegExp(`${LEAD}(?:an? )?$`, 'i');
const A_SHARE = /^(?:(?:\/ ?| (?:a|per) )sh(?:are)?\b)?\)?/i;
const DEAREST_SHARE = 1e6;
const TRILLIONS = /(?<=\d) ?tn?\b/gi;
const PRICE = /\[share price\]/i;

/** Whether a metric takes a share price, as P/E and the yields do. */
export function needsPrice(term: Term, terms: Terms): boolean {
  return [term, ...terms.partsOf(term)].some(({ formula }) => PRICE.test(formula?.expressions[0] ?? ''));
}

/** Takes the analyst's own figures from a question: "at $230 a share", "with a market cap of $3.5T". */
export function readInputs(question: string): { text: string; inputs: Inputs } {
  const inputs: Inputs = {};
  let text = question.replace(TRILLIONS, ' trillion');
  for (const { start, end, printed, number, value, scale, unit, role } of scanNumbers(text).reverse()) {
    if (role !== 'figure' || value <= 0 || !['money', 'per-share', 'number'].includes(unit.kind)) continue;
    const [before, after] = [text.slice(0, start), text.slice(end)];
    const named =
      WORDINGS.find((each) => each.after.test(after) && BEFORE_NUMBER.test(before)) ??
      WORDINGS.find((each) => each.before.test(before));
    // "Market cap at $230" asks for the market cap, and does not give it.
    const isOfShare = scale === 0 && value < DEAREST_SHARE && BEFORE_NUMBER.test(before);
    const said = isOfShare && named?.name !== 'share price' ? undefined : named;
    const isPrice = said ? said.name === 'share price' : scale === 0 && BEFORE_NUMBER.test(before);
    if (!said && !isPrice) continue;
    const kind = isPrice ? 'per-share' : 'money';
    inputs[said?.name ?? 'share price'] = { kind: 'question', printed, number, value, unit: { ...unit, kind } };
    const isNamedFirst = said?.before.test(before);
    const rest = (said && !isNamedFirst ? after.replace(said.after, '') : after).replace(A_SHARE, '');
    text = before.replace(isNamedFirst ? said!.before : BEFORE_NUMBER, '') + rest;
  }
  return { text, inputs };
}

/** The inputs in words that `readInputs` takes back, for a part of the question that is read alone. */
export function inputsInWords(inputs: Inputs): string {
  return Object.entries(inputs)
    .map(([name, { printed }]) => ` with a ${name} of ${printed}`)
    .join('');
}

export function notesOnInputs(inputs: Inputs): string[] {
  return Object.entries(inputs).map(
    ([name, { printed }]) => `The ${name} (${printed}) is your own input, and not from the filing.`,
  );
}
