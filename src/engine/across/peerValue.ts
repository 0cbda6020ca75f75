import type { Company } from '../../library/company';
import { MONTH_NAMES } from '../../period/dates';
import { joined, negated } from '../../program/joining';
import { datedFigures, figuresOf } from '../../program/operands';
import type { Presentation, Program } from '../../program/program';
import type { Answer } from '../answer';
import { derived, distinct } from '../derived';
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
  const end = figuresOf(steps)
    .flatMap(({ period }) => period?.end ?? [])
    .sort()
    .at(-1);
  const date = end && new Date(Date.parse(end) - DRIFT);
  return date ? `${MONTH_NAMES[date.getUTCMonth()]} ${date.getUTCFullYear()}` : undefined;
}

function lengthOf({ steps }: Answer): string | undefined {
  const months = Math.max(0, ...datedFigures(steps).map(({ period }) => period?.months ?? 0));
  return months > 0 ? `${months} months` : undefined;
}

/** "September 2024 for Visa; December 2024 for Mastercard", if the companies differ. */
function differing(peers: PeerAnswer[], describe: (answer: Answer) => string | undefined): string | undefined {
  const groups = new Map<string, string[]>();
  for (const { company, answer } of peers) {
    const text = describe(answer);
    if (text) groups.set(text, [...(groups.get(text) ?? []), company.shortName]);
  }
  return groups.size > 1 ? [...groups].map(([text, names]) => `${text} for ${listed(names)}`).join('; ') : undefined;
}

/** Whether the values are for periods of one length and in one unit, as they must be to be sure of a comparison. */
export function areComparable(peers: PeerAnswer[]): boolean {
  return !differing(peers, lengthOf) && !differing(peers, ({ unit }) => unit ?? undefined);
}

/** Says so when the companies' periods are not the same months. */
export function calendarNotes(peers: PeerAnswer[]): string[] {
  const [lengths, endings] = [differing(peers, lengthOf), differing(peers, closingMonth)];
  return [
    ...(lengths ? [`The periods are of different lengths: ${lengths}.`] : []),
    ...(endings ? [`The periods end in different months: ${endings}.`] : []),
  ];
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

function worked({ relation, reversed }: PeerQuestion, answers: Answer[]): [Program, Presentation] {
  const [first, second] = answers as [Answer, Answer];
  const isSwapped = relation === 'gap' ? Number(second.value) > Number(first.value) : reversed;
  const [high, low] = isSwapped ? [second.steps, first.steps] : [first.steps, second.steps];
  const difference = joined('subtract', high, low);
  if (relation === 'greater') return [joined('greater', high, low), {}];
  if (relation === 'ratio' || relation === 'share') {
    return [joined('divide', first.steps, second.steps), { as: relation === 'ratio' ? 'ratio' : 'percent' }];
  }
  if (relation === 'sum') {
    return [
      answers.map(({ steps }): Program => steps).reduce((sum, next) => joined('add', sum, next)),
      first.presentation,
    ];
  }
  if (first.unit === 'percent') return [difference, { ...first.presentation, as: 'points' }];
  if (relation !== 'relative') return [difference, first.presentation];
  const base = Number(second.value) < 0 ? negated(second.steps) : second.steps;
  return [joined('divide', difference, base), { as: 'percent' }];
}

/** Works the companies' values into one. */
export function peerValue(question: string, peerQuestion: PeerQuestion, peers: PeerAnswer[]): Answer {
  const named = peers.map(({ company, answer }) => ({ ...answer, notes: ownNotes(company, answer.notes) }));
  const lacking = named.filter(({ value }) => value === null);
  if (lacking.length > 0)
    return notFound(
      question,
      lacking.flatMap(({ notes }) => notes),
    );
  const clash = currencyClash(peers);
  if (clash) return notFound(question, [clash]);

  const [program, presentation] = worked(peerQuestion, named);
  const answer = derived(question, named, program, { ...presentation, ...peerQuestion.presentation });
  if (answer.value === null) return answer;
  const each = peers.map(({ company, answer }) => `${company.shortName} ${answer.display}`);
  return {
    ...answer,
    ...(!areComparable(peers) && { status: 'unsure' }),
    period: distinct(named.flatMap(({ period }) => period ?? [])).join(' and ') || null,
    notes: [`${each.join('; ')}.`, ...calendarNotes(peers), ...answer.notes],
  };
}
