import { stemmer } from 'stemmer';
import type { Fact, Figure } from '../../src/filing/filing';
import { wordsOf } from '../../src/text/nameWords';

const FILLER = new Set(
  'a an and are as at be by did during for from how in is much of on or that the to was were what which with'
    .split(' ')
    .map((word) => stemmer(word)),
);

/** A sentence with more figures than this is usually the table again, run together as text. */
const FIGURES_IN_PROSE = 8;

const stems = new Map<string, string>();

function stemOf(word: string): string {
  const stem = stems.get(word) ?? stemmer(word);
  stems.set(word, stem);
  return stem;
}

export function stemsOf(text: string): Set<string> {
  return new Set(
    wordsOf(text)
      .map(({ key }) => stemOf(key))
      .filter((stem) => !FILLER.has(stem)),
  );
}

/** How likely it is, from 0 to about 3, that a question with these stems means this figure. */
export function plausibility(question: Set<string>, figure: Figure, fact: Fact): number {
  const name = stemsOf([...figure.parents, figure.label].join(' '));
  const year = figure.period !== null && question.has(String(figure.period.fiscalYear)) ? 0.5 : 0;
  const naming = shared(name, question) / (name.size + 1) + year;
  if (fact.kind === 'row') {
    const header = stemsOf(figure.header);
    const matched = shared(question, new Set([...name, ...header])) / (question.size + 1);
    return naming + matched + shared(header, question) / (2 * header.size + 2) + (fact.row?.total ? 0.5 : 0.4);
  }
  const runTogether = fact.figures.length > FIGURES_IN_PROSE ? 0.7 : 0;
  return naming / 2 + (1.5 * shared(question, stemsOf(fact.text))) / (question.size + 1) - runTogether;
}

function shared(a: Set<string>, b: Set<string>): number {
  return [...a].filter((stem) => b.has(stem)).length;
}
