import assert from 'node:assert/strict';
import { createEngine } from '../../src/engine/engine';
import { readFilingText } from '../../src/filing/read';
import { createGlossary } from '../../src/glossary/glossary';
import { runFeatures, silenceFeatures } from '../../src/retrieval/passages/features';
import { askedOf } from '../../src/retrieval/passages/passages';
import { quote } from '../../src/retrieval/passages/quote';
import { runsOf } from '../../src/retrieval/passages/runs';
import weights from '../../src/retrieval/passages/weights.json';
import { MODELS } from '../retrieval/pages';
import { after, report, valuesOf } from './answering';

describe('A passage', () => {
  for (const [question, sentence] of [
    ['Why did sales grow?', /^Net sales increased 25%/],
    ['Why did Aviation sales fall in 2024?', /^Aviation net sales decreased/],
    ['Where are the products made?', /^Our lamps are assembled/],
    ['Tell me about the credit facility.', /revolving credit facility/],
    ['Is the workforce unionized?', /^About a third/],
    ['What covenants do they have?', /^The credit agreement has a covenant/],
  ] as const) {
    it(`marks the sentence that answers "${question}"`, async () => {
      const { kind, passages: [first] = [] } = await after(question);
      assert.equal(kind, 'passage');
      assert.match(first!.text.slice(first!.marked.start, first!.marked.end), sentence);
      assert.equal(first!.text, report.text.slice(first!.span.start, first!.span.end).replace(/\n+/g, '\n'));
    });
  }

  it('stands under the change that it explains, and says when that went the other way', async () => {
    const result = await after('Why did net sales fall in 2024?');
    assert.ok(result.kind === 'passage');
    assert.deepEqual(valuesOf(result.about!), { 'Net sales': [800, 1000, 200, 0.25] });
    assert.match(result.notes[0]!, /other way: it rose/);
  });

  it('is not found for something that the filing never mentions', async () => {
    const { status, passages, notes } = await after('What does the company say about Siemens?');
    assert.deepEqual([status, passages], ['not-found', []]);
    assert.match(notes.join(), /never mentions "Siemens"/);
  });

  it('is cut between words, around the word asked about, from a sentence of over 700 characters', () => {
    const filing = readFilingText(
      `We face ${'rivals and '.repeat(90)}tariffs and ${'other risks and '.repeat(60)}more.`,
      'risks.txt',
    );
    const { text } = quote(filing, 0, [0], filing.text.indexOf('tariffs'));
    assert.ok(text.length <= 700);
    assert.match(text, /^(?:rivals|and) .*tariffs.* (?:other|risks|and)$/);
  });

  it('is embedded once, and then read from the store', async () => {
    const kept = new Map<string, Buffer>();
    let writes = 0;
    const passageVectors = {
      recall: (name: string) => Promise.resolve(kept.get(name)),
      remember: (name: string, bytes: Buffer) => Promise.resolve([kept.set(name, bytes), writes++]),
    };
    for (let run = 0; run < 2; run++) await createEngine({ models: MODELS, passageVectors }).index(report);
    assert.equal(writes, 1);
  });

  it('has a fitted weight for each feature', () => {
    const glossary = createGlossary();
    const asked = askedOf(
      'Why did net sales rise, and who has any plans to change how much policy risk the business has?',
      report,
      glossary,
    );
    const features = [silenceFeatures(asked), ...runsOf(report).all.map((run) => runFeatures(run, 0, asked, glossary))];
    assert.deepEqual(
      features.flatMap(Object.keys).filter((name) => !(name in weights)),
      [],
    );
  });
});
