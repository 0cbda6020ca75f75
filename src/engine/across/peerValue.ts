import type { Company } from '../../library/company';
import { MONTH_NAMES } from '../../period/dates';
import { joinPrograms, type Part } from '../../program/join';
import { figuresOf } from '../../program/operands';
import type { Presentation } from '../../program/program';
import { attempt } from '../../program/work';
import type { Answer } from '../answer';
import { notFound } from '../notFound';
import type { PeerQuestion } from './peerQuestion';

export interface PeerAnswer {
  company: Company;
  answer: Answer;
}

/** A year of 52 or 53 weeks that ends in the first days of a month belongs to the month before. */
const DRIFT = 8 * 24 * 60 * 60 * 1000;

export function listed(names: string[], last = 'and'): string {
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} ${last} ${names.at(-1)}` : names.join('');
}

function closingMonth({ steps }: Answer): string | undefined {
  const end = figuresOf(steps).flatMap(({ period }) => period?.end ?? []).sort().at(-1);
  const date = end && new Date(Date.parse(end) - DRIFT);
  return date ? `${MONTH_NAMES[date.getUTCMonth()]} ${date.getUTCFullYear()}` : undefined;
}

/** Says so when the companies' periods are not the same months. */
export function calendarNotes(peers: PeerAnswer[]): string[] {
  const byMonth = new Map<string, string[]>();
  for (const { company, answer } of peers) {
    const month = closingMonth(answer);
    if (month) byMonth.set(month, [...(byMonth.get(month) ?? []), company.shortName]);
  }
  const endings = [...byMonth].map(([month, names]) => `${month} for ${listed(names)}`);
  return endings.length > 1 ? [`The periods end in different months: ${endings.join('; ')}.`] : [];
}

/** Why some values cannot be added or compared, if they cannot. */
export function currencyClash(peers: PeerAnswer[]): string | undefined {
  const reported = peers.flatMap(({ company, answer }) => {
    const currency = /^[A-Z]{3}/.exec(answer.unit ?? '')?.[0];
    return currency ? { name: company.shortName, currency } : [];
  });
  if (new Set(reported.map(({ currency }) => currency)).size < 2) return undefined;
  const who = listed(reported.map(({ name, currency }) => `${name} reports in ${currency}`));
  return `${who}. Amounts in two currencies are not added or compared.`;
}

export function ownNotes({ shortName }: Company, notes: string[]): string[] {
  return notes.map((note) => `${shortName}: ${note}`);
}

function partOf({ relation, reversed }: PeerQuestion, answers: Answer[]): { part: Part; presentation: Presentation } {
  const [first, second] = answers as [Answer, Answer];
  const isSwapped = relation === 'gap' ? Number(second.value) > Number(first.value) : reversed;
  const [high, low] = isSwapped ? [second.steps, first.steps] : [first.steps, second.steps];
  const difference: Part = { operation: 'subtract', parts: [high, low] };
  const isRate = first.unit === 'percent';
  switch (relation) {
    case 'sum':
      return {
        part: answers.map(({ steps }): Part => steps).reduce((sum, next) => ({ operation: 'add', parts: [sum, next] })),
        presentation: first.presentation,
      };
    case 'ratio':
    case 'share':
      return { part: { operation: 'divide', parts: [first.steps, second.steps] }, presentation: { as: relation === 'ratio' ? 'ratio' : 'percent' } };
    case 'greater':
      return { part: { operation: 'greater', parts: [high, low] }, presentation: {} };
    default:
      return relation === 'relative' && !isRate
        ? { part: { operation: 'divide', parts: [difference, { size: second.steps, value: Number(second.value) }] }, presentation: { as: 'percent' } }
        : { part: difference, presentation: isRate ? { ...first.presentation, as: 'points' } : first.presentation };
  }
}

/** Works the companies' values into one. */
export function peerValue(question: string, peerQuestion: PeerQuestion, peers: PeerAnswer[]): Answer {
  const answers = peers.map(({ answer }) => answer);
  const notesOf = (some: PeerAnswer[]): string[] => some.flatMap(({ company, answer }) => ownNotes(company, answer.notes));
  const lacking = peers.filter(({ answer }) => answer.value === null);
  if (lacking.length > 0) return notFound(question, notesOf(lacking));
  const clash = currencyClash(peers);
  if (clash) return notFound(question, [clash]);

  const { part, presentation } = partOf(peerQuestion, answers);
  const { working, error } = attempt(joinPrograms(part), { ...presentation, ...peerQuestion.presentation });
  if (!working) return notFound(question, [`The values cannot be worked together: ${error?.reason}`]);
  const isAlike = new Set(answers.map(({ unit }) => unit)).size === 1;
  return {
    kind: 'value',
    question,
    status: isAlike && answers.every(({ status }) => status === 'answered') ? 'answered' : 'unsure',
    ...working,
    period: [...new Set(answers.flatMap(({ period }) => period ?? []))].join(' and ') || null,
    confidence: answers.reduce((chance, { confidence }) => chance * confidence, 1),
    generator: answers[0]!.generator,
    facts: answers.flatMap(({ facts }) => facts).sort((a, b) => Number(b.used) - Number(a.used)),
    definitions: answers[0]!.definitions,
    alternatives: [],
    notes: [
      `${peers.map(({ company, answer }) => `${company.shortName}: ${answer.display}`).join('; ')}.`,
      ...calendarNotes(peers),
      ...notesOf(peers),
    ],
  };
}
