import assert from 'node:assert/strict';
import type { Method } from '../../src/generation/llm/methods';

export interface SentEvidence {
  question: string;
  facts: { text: string; row?: string; figures: { id: string; printed: string }[] }[];
  definitions: { term: string }[];
  methods: Method[];
  numbers: { id: string; printed: string }[];
}

/** The evidence for the question being asked, which comes after the examples and before any repair. */
export function evidenceIn(messages: string[]): SentEvidence {
  return JSON.parse(messages.findLast((message) => message.includes('"facts":')) ?? '') as SentEvidence;
}

/** The id under which a model was offered a printed figure. */
export function idOf(printed: string, messages: string[]): string {
  const figures = evidenceIn(messages).facts.flatMap((fact) => fact.figures);
  const figure = figures.find((each) => each.printed.replace(/^\$ ?/, '') === printed);
  assert.ok(figure, `${printed} was not offered`);
  return figure.id;
}

/** A model's reply, from steps written as `divide f1 f2`. */
export function replyOf(steps: string[], rest: { show?: string; missing?: string } = {}): string {
  const parts = steps.map((step) => step.split(' ')).map(([operation, ...operands]) => ({ operation, operands }));
  return JSON.stringify({ steps: parts, show: 'plain', missing: '', ...rest });
}

/** What a good model replies when asked for Services as a share of the sample's 2024 net sales. */
export function servicesShare(messages: string[]): string {
  return replyOf([`divide ${idOf('1,268', messages)} ${idOf('4,920', messages)}`], { show: 'percent' });
}
