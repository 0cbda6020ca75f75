import assert from 'node:assert/strict';
import { answerAcross } from '../../src/engine/across/across';
import type { Answer } from '../../src/engine/answer';
import { judge } from '../../src/engine/judge/judge';
import type { Result } from '../../src/engine/result';
import type { Filing } from '../../src/filing/filing';
import { createFormulaGenerator } from '../../src/generation/formulaGenerator';
import { createGlossary, type Glossary } from '../../src/glossary/glossary';
import { createLibrary, holdingOf, type Library } from '../../src/library/library';
import type { Subject } from '../../src/library/subject';
import type { Query } from '../../src/query/query';
import { readQuery } from '../../src/query/read';
import { filingOf, type Report } from './filings';

export const MILLION = 1e6;
export const glossary = createGlossary();

export function libraryOf(reports: (Report | Filing)[]): Library {
  return createLibrary(reports.map((each, index) => holdingOf('facts' in each ? each : filingOf(each), `${index}.md`)));
}

/** The formula generator alone, so that no model is needed. */
export async function cell(query: Query, subject: Subject, terms: Glossary = glossary): Promise<Answer> {
  const request = { ...subject, query, facts: [], definitions: [] };
  return judge(request, [await createFormulaGenerator(terms).generate(request)], terms);
}

export function ask(library: Library, question: string, terms = glossary, earlier: Result[] = []): Promise<Result> {
  const value = (subject: Subject, words: string): Promise<Answer> =>
    cell(readQuery(words, subject.filing, terms), subject, terms);
  return answerAcross(library, question, { glossary: terms, answer: value, value, earlier });
}

/** A question, its value, and what its notes should say. With no pattern, they say nothing of bases. */
export type Case = [string, number | string | null, RegExp?];

export function check(title: string, reports: (Report | Filing)[], cases: Case[], terms = glossary): void {
  describe(title, () => {
    let library: Library;
    before(() => (library = libraryOf(reports)));
    for (const [question, expected, noted] of cases) {
      it(`answers "${question}"`, async () => {
        const result = await ask(library, question, terms);
        assert.equal(result.kind, 'value');
        const { value, notes } = result;
        if (typeof expected !== 'number' || typeof value !== 'number') assert.equal(value, expected, notes.join(' '));
        else assert.ok(Math.abs(value / expected - 1) < 1e-9, `${value} is not ${expected}`);
        if (noted) assert.match(notes.join(' '), noted);
        else assert.doesNotMatch(notes.join(' '), /recast|basis|split/);
      });
    }
  });
}
