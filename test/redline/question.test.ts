import assert from 'node:assert/strict';
import { answerChanges } from '../../src/engine/changes';
import type { PassageResult } from '../../src/engine/result';
import type { Filing } from '../../src/filing/filing';
import { createLibrary, holdingOf } from '../../src/library/library';
import { subjectAt } from '../../src/library/subject';
import { readChangeQuestion } from '../../src/redline/question';
import { cover, paragraphs, read } from '../filing/pages';
import { DEALERS, FOUNDER, RECALLS, RISK_FACTORS, STEEL, TARIFFS } from './risks';

const report = (year: number, ...risks: string[]): Filing =>
  read(cover(`December 31, ${year}`) + paragraphs(RISK_FACTORS, ...risks, 'Note 7. Goodwill', 'We test it each year.'));

const REPORTS = [
  report(2022, RECALLS),
  report(2023, STEEL, DEALERS, RECALLS, FOUNDER),
  report(2024, STEEL.replace('tolerances', 'needs'), DEALERS.replace('41', '44'), RECALLS, TARIFFS),
];

async function ask(question: string): Promise<PassageResult> {
  const library = createLibrary(REPORTS.map((filing) => holdingOf(filing)));
  const history = await library.open(library.companies[0]!);
  return answerChanges(question, subjectAt(history, history.company.filings[0]!))!;
}

const marked = ({ passages }: PassageResult): string[] =>
  passages.map(({ text, marked }) => text.slice(marked.start, marked.end));

describe('A question about what changed', () => {
  const SECTIONS: [string, string | undefined][] = [
    ['What changed in the risk factors?', 'risk factors'],
    ["How did Larkfield's risk factors change from last year?", 'risk factors'],
    ['Any new risks?', 'risk factors'],
    ["What's different in the MD&A versus the prior 10-K?", 'discussion and analysis'],
    ['What changed in Item 1A?', RISK_FACTORS],
    ['How has the goodwill note changed?', 'Note 7. Goodwill'],
    ['What changed since the last filing?', undefined],
  ];
  for (const [question, section] of SECTIONS) {
    it(`is what "${question}" is`, () => {
      const asked = readChangeQuestion(question, REPORTS[2]!);
      assert.ok(asked);
      assert.equal(asked.section, section);
    });
  }

  for (const question of [
    'How did goodwill change?',
    'What changed in revenue from 2023 to 2024?',
    'What was the change since last year?',
    'What are the risk factors?',
    'How did the accrual for legal proceedings change?',
    'What was the change in value at risk?',
    'How did the notes payable change?',
    'What was the change in notes in 2024?',
    'What are the risks of climate change?',
    'What are the risks related to changes in interest rates?',
  ]) {
    it(`is not what "${question}" is`, () => assert.equal(readChangeQuestion(question, REPORTS[2]!), undefined));
  }

  it('is answered with the largest changes, in the words of the filing that has them', async () => {
    const result = await ask('What changed in the risk factors?');
    assert.equal(result.status, 'answered');
    assert.deepEqual(marked(result), [TARIFFS, FOUNDER, 'Other mills could not meet our needs at short notice.']);
    for (const { filing, span, text } of result.passages) {
      assert.equal(REPORTS.find(({ id }) => id === filing)?.text.slice(span.start, span.end), text);
    }
    assert.match(
      result.notes[0]!,
      /fiscal 2024 against the 10-K for fiscal 2023\. Paragraphs: 1 added, 1 removed, 1 reworded\. 1 paragraph/,
    );
    assert.match(result.notes[1]!, /second was removed \(quoted from the 10-K for fiscal 2023\)/);
  });

  it('keeps to what was dropped, or to a subject', async () => {
    assert.equal(marked(await ask('Which risk factors were dropped?'))[0], FOUNDER);
    assert.deepEqual(marked(await ask('What changed in the risk factors about tariffs?')), [TARIFFS]);
  });

  it('compares the years that it names', async () => {
    assert.equal((await ask('Any new risks in 2023?')).notes[1], 'What is quoted was added.');
    assert.match((await ask('What changed in the risk factors in 2023?')).notes[0]!, /2023 against .* 2022/);
    assert.match((await ask('What changed in the risk factors since 2022?')).notes[0]!, /2024 against .* 2022/);
  });

  it('is not found without the earlier filing, and says what is missing', async () => {
    const alone = answerChanges('What changed in the risk factors?', { filing: REPORTS[2]! });
    assert.equal(alone?.status, 'not-found');
    assert.match(alone.notes.join(), /only the 10-K for fiscal 2024/);
    assert.match(
      (await ask('What changed in the risk factors since 2019?')).notes.join(),
      /no annual report for fiscal 2019/,
    );
  });
});
