import type { Statement } from '../../filing/filing';
import { numberOfWords } from '../../period/numberWords';
import type { Presentation } from '../../program/program';
import { readBasis } from '../clauses/basis';
import { withoutCompany } from '../clauses/company';
import { readInputs, type Inputs } from '../clauses/inputs';
import { withoutShorthand } from '../clauses/respell';
import { readWishes } from '../clauses/wishes';
import { tidy } from '../clauses/framing';
import type { AskedBasis } from '../expression';
import { readCalculation, type Calculation } from './calculation';
import { isBare, namesSubject, phraseOf, pointsBack, type Context, type Phrase } from './phrase';

/** A question that may be a follow-up, with the words that tie it to what came before taken out. */
export interface Said extends Phrase {
  /** It opens with "and" or "what about". */
  continues: boolean;
  /** The earlier answer that it asks for again, of something else: "that change". */
  sameAs?: Phrase;
  /** It ends in "there", and so keeps only the part of the company. */
  isThere: boolean;
  /** It says "in that year" or "over the same period". */
  samePeriod: boolean;
  /** It has a question word and a verb of its own, which "and for Europe?" has not. */
  isSentence: boolean;
  /** It says "that", "it" or the like. */
  points: boolean;
  /** How many earlier answers it speaks of: "both", "those three years". */
  count?: number;
  calculation?: Calculation;
  /** The unit that it asks for in passing. */
  unit?: 'percent' | 'dollars';
  presentation: Presentation;
  statements: Statement[];
  basis?: AskedBasis;
  inputs: Inputs;
}

const OPENING =
  /^(?:(?:and|so|then|now|ok(?:ay)?|also|but|(?:what|how) about|(?:the )?same(?: thing| question)?(?![ -](?:store|year|quarter|period)))\b[ ,]*)+/i;
const SAME_PERIOD =
  /\b(?:(?:in|for|during|over|throughout|between|of|at) )?(?:that|those|these|this(?! year| quarter)|the(?= same| two| three))(?: same)?(?: two| three| [2-5])? (?:years?|periods?|time|dates?|quarter)\b(?! (?:last|a year|of|earlier|ago|end|\d+,000))|\b(?:over|during|throughout) the (?:years?|period)\b(?! (?:of|end|before|\d))/i;
const THAT_OPENING = /(?<=(?:beginning|start) of )(?:that|this)(?: same)? year/i;
const THE_NUMBER_ONE = /\bthe number (?:one|1)\b/i;
const THERE = /(?<!\b(?:is|are|was|were)) there\b(?=\W*$)/i;
const COUNT = /\b(?:both|(?<!(?:last|past|next) )(?:two|three|four|five)|(?<=(?:all|the|these|those) )[2-5])\b/i;
const FILLER =
  /, (?:then|again|also)(?:,|\b)| percentually\b|(?<=what|would) (?:now|then)\b|, or roi\b|(?<=the )other (?:two|three) (?=years)/gi;
const UNIT = /\bin (?:total |terms of )?(percent|dollar)(?:s|age)?\b(?![ -](?:of|change|points?))/i;
/** Of something already worked out, its return is how much it changed. */
const RETURN_OF_THAT =
  /\b(?:roi|rate of return|return(?: rate| on investment)?)(?:(?= (?:does|did|is|would|during|over) th(?:is|at)\b)| (?:on|for|of) th(?:is|at) (?:investment|stock)\b)/i;
/** "What was that change for Europe?" is "and for Europe?", said of the answer that it points to. */
const SAME_FOR =
  /^(?:what|how much) (?:is|was|are|were) (it|they|that(?= of)|th(?:at|is|ose|ese)(?: same)?(?: (?:percent(?:age)? )?(?:change|variation|value|amount|percentage|ratio|total)s?)?) (?=for |(?<=that )of )/i;
const ASKS = /(?:^|, )(?:(?:by |in |for )?(?:what|how)|did|was|is|were|does|would)\b/i;
const POINTER = /\b(?:that|this|those|these|it|they|them|their)\b(?! (?:fiscal )?(?:year|quarter|company|filing))/i;
const LEADING_CLAUSE = /^((?:[^,]|, (?=\d))+), ((?:what|how|by how) .+)$/i;

export function readSaid(question: string, context: Context): Said {
  const { text: plain, basis } = readBasis(withoutShorthand(question.trim()));
  const { text: unpriced, inputs } = readInputs(plain);
  const wishes = readWishes(withoutCompany(unpriced, context.filing, context.glossary));
  const unit = UNIT.exec(wishes.text)?.[1]?.toLowerCase();
  const untied = wishes.text
    .replace(FILLER, '')
    .replace(OPENING, '')
    .replace(THAT_OPENING, 'the year')
    .replace(THE_NUMBER_ONE, '1')
    .replace(THERE, '');
  let text = tidy(untied.replace(RETURN_OF_THAT, 'percent change').replace(SAME_PERIOD, '').replace(UNIT, '')).replace(
    /[ ,?.]+$/,
    '',
  );
  // "In 2023, what was..." is read with its period at the end, as most questions have it.
  const [, leading, rest] = LEADING_CLAUSE.exec(text) ?? [];
  const opening = leading === undefined ? undefined : phraseOf(leading, context);
  if (opening?.periods.length && !namesSubject(opening) && !opening.tokens.some(({ cue }) => cue && cue !== 'comma'))
    text = `${rest} ${leading}`;
  const [asking = '', pointer] = SAME_FOR.exec(text) ?? [];
  const other = pointer === undefined ? undefined : phraseOf(text.slice(asking.length), context);
  const isForOther = other !== undefined && namesSubject(other) && !readCalculation(other, context);
  const phrase = isForOther ? other : phraseOf(text, context);
  const [count] = COUNT.exec(untied) ?? [];
  const isThere = THERE.test(wishes.text);
  return {
    ...phrase,
    continues: OPENING.test(wishes.text) || isThere || isForOther,
    sameAs: isForOther ? phraseOf(pointer!, context) : undefined,
    isThere,
    samePeriod: SAME_PERIOD.test(untied),
    isSentence: ASKS.test(phrase.text),
    points: POINTER.test(phrase.text),
    count: count === undefined ? undefined : Number(count) || numberOfWords(count) || 2,
    calculation: readCalculation(phrase, context),
    unit: unit === undefined ? undefined : unit === 'dollar' ? 'dollars' : 'percent',
    presentation: wishes.presentation,
    statements: wishes.statements,
    basis,
    inputs,
  };
}

/** Whether it does arithmetic on a bare "that", and so can have no answer of its own. */
export function worksOnThat({ calculation, text }: Said): boolean {
  if (calculation?.operator === 'include' && /^(?:including|adding) /i.test(text)) return true;
  const isThat = (side: Phrase): boolean => POINTER.test(side.text) && isBare(side);
  const isTheSum = (side: Phrase): boolean =>
    pointsBack(side) && !namesSubject(side) && /^the (?:sum|change|difference)$/i.test(side.text);
  return calculation?.sides.some((side) => isThat(side) || isTheSum(side)) ?? false;
}

/** Whether it means nothing as a first question: "and in 2023?", "what about Europe?", "that less capex". */
export function needsEarlier(said: Said): boolean {
  if (worksOnThat(said)) return true;
  if (namesSubject(said)) return said.continues && !said.isSentence && !said.tokens.some(({ term }) => term);
  return said.continues || said.points || said.tokens.every(({ words }) => words.every(({ weight }) => weight === 0));
}
