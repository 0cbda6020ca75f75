import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Example } from '../../research/datasets/example';
import { generateExamples } from '../../research/datasets/generated/generate';
import { metricExamples } from '../../research/datasets/generated/metrics';
import { trainingExamples } from '../../research/datasets/trainingExamples';
import type { Figure } from '../../src/filing/filing';
import { readFilingText } from '../../src/filing/read';
import { createGlossary } from '../../src/glossary/glossary';
import { figuresOf } from '../../src/program/operands';
import { work } from '../../src/program/work';
import { PAGE, record, temporaryFiles } from './records';

const REPORT = `# FORM 10-K

For the fiscal year ended December 31, 2024

## Consolidated Statements of Income

| (In millions) | 2024 | 2023 | 2022 |
|---|---|---|---|
| Net sales | $9,000 | $8,000 | $7,500 |
| Cost of sales | 5,400 | 5,000 | 4,900 |
| Operating income | 1,300 | 1,100 | 950 |
| Interest expense | (120) | (110) | (90) |
| Net income | $870 | $760 | $640 |

## Note 2. Segments

| (In millions) | 2024 | 2023 | 2022 |
|---|---|---|---|
| Northland: | | | |
| Net sales | $6,100 | $5,500 | $5,200 |
| Southland: | | | |
| Net sales | $2,900 | $2,500 | $2,300 |

## Note 3. Debt

Future principal payments are as follows (in millions):

| Year | Amount |
|---|---|
| 2025 | $210 |
| 2026 | 330 |
| 2027 | 460 |
| Total | $1,000 |

Warranty costs were $61 million and $54 million in 2024 and 2023, respectively.
`;

const glossary = createGlossary();

describe('Generated questions', () => {
  const filing = readFilingText(REPORT, 'report.md');
  const examples = generateExamples(filing, 'report', 600, 1, glossary);
  const figuresIn = ({ gold }: Example): Figure[] => figuresOf(gold?.program ?? []);
  const ofKind = (kind: string): Example[] =>
    examples.filter(({ id, gold }) => id.includes(`-${kind}-`) && gold?.program);
  const every = (subset: Example[], holds: (example: Example) => boolean): void => {
    assert.ok(subset.length > 0);
    assert.deepEqual(
      subset.filter((example) => !holds(example)).map(({ question }) => question),
      [],
    );
  };

  it('are the same for one seed and differ for another', () => {
    const questions = (seed: number): string[] =>
      generateExamples(filing, 'report', 20, seed, glossary).map(({ question }) => question);
    assert.deepEqual(questions(5), questions(5));
    assert.notDeepEqual(questions(5), questions(6));
  });

  it('cover the kinds that analysts ask', () => {
    const kinds = [
      'lookup',
      'change',
      'growth',
      'cagr',
      'share',
      'ratio',
      'total',
      'average',
      'exceeds',
      'shareChange',
      'scheduledShare',
    ];
    assert.deepEqual(
      kinds.filter((kind) => ofKind(kind).length === 0),
      [],
    );
  });

  it("have programs that execute over the filing's own figures, and no template left showing", () => {
    const own = new Set(filing.facts.flatMap(({ figures }) => figures));
    every(examples, (example) => figuresIn(example).every((figure) => own.has(figure)));
    every(examples, ({ gold }) => !gold?.program || work(gold.program).display !== '');
    every(examples, ({ question }) => !/[{}[\]|]|undefined|NaN/.test(question));
  });

  it("name the segment exactly when they mean a segment's figure", () => {
    every(ofKind('lookup').concat(ofKind('growth')), (example) => {
      const segment = /northland|southland/i.exec(example.question)?.[0].toLowerCase();
      return figuresIn(example).every(({ parents }) => parents[0]?.toLowerCase() === segment);
    });
  });

  it('mean the year that they name, or else the latest', () => {
    every(ofKind('lookup'), (example) => {
      const named = /(?:20|FY)(2\d)\b/.exec(example.question)?.[1] ?? '24';
      return figuresIn(example)[0]?.period?.fiscalYear === 2000 + Number(named);
    });
  });

  it('subtract the earlier year from the later', () => {
    every(ofKind('growth'), (example) => {
      const [to = '', from = ''] = figuresIn(example).map(({ label, period }) => `${period?.fiscalYear}${label}`);
      return to > from;
    });
  });

  it('take a cost printed in brackets as positive', () => {
    const interest = ofKind('lookup').filter((example) => figuresIn(example)[0]?.label === 'Interest expense');
    every(interest, ({ gold }) => Number(work(gold?.program ?? []).value) > 0);
  });

  it('include figures in sentences', () => {
    const warranty = examples.filter((example) => figuresIn(example).some(({ number }) => number === 61));
    every(warranty, ({ question }) => /warranty/i.test(question));
  });

  it('are sometimes unanswerable, and then have no facts', () => {
    const unanswerable = examples.filter(({ gold }) => gold?.program === null);
    assert.ok(unanswerable.length > 30 && unanswerable.length < 90);
    every(unanswerable, ({ gold }) => gold?.facts.length === 0);
  });

  it('are none for a filing with no figures', () => {
    assert.deepEqual(generateExamples(readFilingText('Nothing to count here.', 'a.txt'), 'a', 5, 1, glossary), []);
  });
});

describe('Questions on named metrics', () => {
  const filing = readFilingText(REPORT, 'report.md');

  it('need the rows of the formula, and are asked only where the filing has them', async () => {
    const examples = await metricExamples(filing, 'report', 1, glossary);
    const rows = examples.map(({ gold }) =>
      filing.facts
        .filter(({ id }) => gold?.facts.includes(id))
        .map(({ row }) => row?.label)
        .join(' and '),
    );
    assert.ok(rows.includes('Net sales and Net income') && rows.includes('Operating income and Interest expense'));
    assert.ok(!examples.some(({ question }) => /current ratio|inventor/i.test(question)));
  });
});

describe('The training mix', () => {
  const write = temporaryFiles();

  it('leaves out the pages of FinQA dev and never opens a held-out filing', async () => {
    const folder = dirname(
      write('filings.tsv', 'file\tcompany\trole\nreport.md\tAcme\twork\nmissing.htm\tOther\tcheck\n'),
    );
    const kept = record('change in hoses?', { program: 'subtract(812, 700)', exe_ans: 112 });
    const shared = { ...kept, id: 'shared', table: PAGE.table.slice(0, 4) };
    const annotation = { dialogue_break: ['what were hoses in 2017?'], turn_program: ['812'], exe_ans_list: [812] };
    const files = {
      'finqa/train.jsonl.gz': JSON.stringify([kept, shared]),
      'finqa/dev.jsonl.gz': JSON.stringify([shared]),
      'convfinqa/train.jsonl.gz': JSON.stringify([
        { ...kept, annotation },
        { ...shared, annotation },
      ]),
      'tatqa/train.jsonl.gz': JSON.stringify([{ table: { table: [['a']] }, paragraphs: [], questions: [] }]),
      'filings/report.md': REPORT,
    };
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
    const examples: Example[] = [];
    for await (const example of trainingExamples(folder, glossary, { perFiling: 5 })) examples.push(example);
    assert.deepEqual(
      [...new Set(examples.map(({ source }) => source))],
      ['finqa', 'convfinqa', 'generated', 'augmented', 'metric'],
    );
    assert.deepEqual([...new Set(examples.map(({ page }) => page))], [examples[0]?.page, 'Acme']);
    assert.ok(examples.every(({ id }) => !id.startsWith('shared')));
  });
});
