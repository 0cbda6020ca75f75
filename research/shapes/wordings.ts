import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { ROUTES, type Route } from '../../src/query/shapes/route';
import { readFinqa } from '../datasets/finqa/record';
import { Random } from '../datasets/random';
import { readRecords } from '../datasets/records';
import { tickerOf } from '../evaluation/dataFilings';
import { passageQuestions } from '../passages/lessons';
import { labelledQuestions } from './labelled';
import slots from './wordings/slots.json';

export interface Wording {
  text: string;
  route: Route;
  source: 'templates' | 'labelled' | 'values' | 'passages' | 'rows' | 'finqa' | 'convfinqa' | 'tatqa';
  /** Wordings of one family never fall on both sides of a split. */
  family: string;
}

const SLOTS: Record<string, string> = slots;
const [FEWEST_DRAWS, MOST_DRAWS] = [12, 45];
const FRAMED = 0.14;
const FILED_QUESTION = z.object({ file: z.string(), question: z.string() });
export const VALUE_SETS = [
  ...['heldOut', 'varied', 'short', 'prose', 'long', 'wording', 'notes', 'sample', 'fresh'].map(
    (name) => `questions/${name}Questions.jsonl`,
  ),
  'binding/libraryQuestions.jsonl',
];

/** One wording from a template, in which `[a|b]` is either and `{name}` is any of that slot's fillers. */
export function drawn(template: string, random: Random): string {
  const either = (options: string): string => random.pick(options.split('|'))!;
  const next = template
    .replace(/\[([^[\]]*)\]/g, (_, options: string) => either(options))
    .replace(/\{(\w+)\}/g, (_, slot: string) => either(SLOTS[slot]!));
  return next === template ? template.replace(/ +/g, ' ').replace(/ (?=[,?.])/g, '') : drawn(next, random);
}

/** The same as people type it: inside talk and instructions, or in a hurry. */
function typed(wording: string, random: Random): string {
  const [before, after] = ['{before}', '{after}'].map((slot) => (random.chance(FRAMED) ? drawn(slot, random) : ''));
  const body = /[,:a-z] $/.test(before!) ? wording.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase()) : wording;
  const text = `${before}${after ? body.replace(/(?<![?.])$/, /^(?:wh|how)/i.test(body) ? '?' : '.') : body}${after}`;
  return !after && random.chance(FRAMED) ? text.toLowerCase().replace(/\?$/, '') : text;
}

export function templateWordings(): Wording[] {
  const random = new Random('wordings');
  return ROUTES.flatMap((route) =>
    readFileSync(join(__dirname, 'wordings', `${route}.txt`), 'utf8')
      .trim()
      .split('\n')
      .flatMap((family) => {
        const draws = Math.min(MOST_DRAWS, FEWEST_DRAWS + 2 * family.split('|').length);
        const texts = Array.from({ length: draws }, () => typed(drawn(family, random).trim(), random));
        return [...new Set(texts)].map((text): Wording => ({ text, route, source: 'templates', family }));
      }),
  );
}

const TATQA_PAGE = z.object({
  questions: z.array(z.object({ question: z.string(), answer_type: z.string(), answer: z.unknown().optional() })),
});
const DIALOGUE = z.object({ id: z.string(), annotation: z.object({ dialogue_break: z.array(z.string()) }) });
const AMOUNT = /^\W*(?:approximately )?\W*[\d.,]+\W*(?:thousand|million|billion|m|bn)?\W*$/i;
const YEAR = /^\D{0,7}(?:19|20)\d\d$/;
const HOW_MUCH = /^how (?:much|many|big|large)\b/i;
const FEWEST_WORDS = 7;

/** People wrote TAT-QA's questions, and the form of an answer tells the route for most of them. */
function tatqaRoute(question: string, type: string, answer: unknown): Route | undefined {
  const spans = [answer ?? []].flat().map(String);
  const areAmounts = spans.length > 0 && spans.every((span) => AMOUNT.test(span) && !YEAR.test(span));
  if (type === 'arithmetic') return 'value';
  if (type === 'multi-span') return areAmounts && /(?:20\d\d\W+(?:and )?){2}/.test(question) ? 'series' : undefined;
  if (type !== 'span' || spans.length === 0) return undefined;
  if (areAmounts) return 'value';
  if (/\bwhich\b.*\b(?:larg|small|high|low|great)e(?:st|r)\b/i.test(question)) return 'choice';
  const isProse = spans[0]!.split(' ').length >= FEWEST_WORDS && !/[$%]/.test(spans[0]!);
  return isProse && !/\btable\b/i.test(question) ? 'passage' : undefined;
}

/** Questions that were written for other ends: the labelled sets, and the train splits of three data sets. */
export function borrowedWordings(data: string): Wording[] {
  const values = VALUE_SETS.flatMap((set) => readRecords(join(__dirname, '..', set), FILED_QUESTION, 'question'));
  // One that the filing does not address may be of any shape, and an amount comes with its sentence as a value too.
  const passages = passageQuestions().filter(
    ({ question, evidence }) => evidence.length > 0 && !HOW_MUCH.test(question),
  );
  const filed = (questions: z.infer<typeof FILED_QUESTION>[], route: Route, source: Wording['source']): Wording[] =>
    questions.map(({ file, question }) => ({ text: question, route, source, family: tickerOf(file) }));
  const finqa = readFinqa(join(data, 'finqa/train.jsonl.gz')).map(({ id, qa }): Wording => ({
    text: qa.question,
    route: 'value',
    source: 'finqa',
    family: id.split('/')[0]!,
  }));
  const tatqa = readRecords(join(data, 'tatqa/train.jsonl.gz'), TATQA_PAGE, 'TAT-QA page').flatMap(
    ({ questions }, page) =>
      questions.flatMap(({ question, answer_type, answer }): Wording | [] => {
        const route = tatqaRoute(question, answer_type, answer);
        return route ? { text: question, route, source: 'tatqa', family: `page ${page}` } : [];
      }),
  );
  const turns = readRecords(join(data, 'convfinqa/train.jsonl.gz'), DIALOGUE, 'dialogue').flatMap(
    ({ id, annotation }) =>
      annotation.dialogue_break.map((text): Wording => ({
        text,
        route: 'value',
        source: 'convfinqa',
        family: id.split('/')[0]!,
      })),
  );
  const labelled = labelledQuestions().map(({ file, question, route }): Wording => ({
    text: question,
    route,
    source: 'labelled',
    family: tickerOf(file),
  }));
  // Their values are so many and so alike that a quarter of them teaches as much.
  return [
    ...filed(values, 'value', 'values'),
    ...filed(passages, 'passage', 'passages'),
    ...labelled,
    ...turns.filter((_, at) => at % 2 === 0),
    ...[...finqa, ...tatqa].filter(({ route }, at) => route !== 'value' || at % 4 === 0),
  ];
}
