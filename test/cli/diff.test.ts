import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { paragraphs } from '../filing/pages';
import { DEALERS, FOUNDER, RISK_FACTORS, STEEL, TARIFFS } from '../redline/risks';
import { jsonLines, tickmark, useFolder } from './tickmark';

describe('tickmark diff', () => {
  const file = useFolder();
  const [reworded, restated] = [STEEL.replace('two', 'three'), DEALERS.replace('41', '44')];
  const diff = (...options: string[]) => tickmark(['diff', file('old.htm'), file('new.htm.gz'), ...options]);

  before(() => {
    writeFileSync(file('old.htm'), paragraphs('Item 1. Business', FOUNDER, RISK_FACTORS, STEEL, DEALERS));
    writeFileSync(
      file('new.htm.gz'),
      gzipSync(paragraphs('Item 1. Business', RISK_FACTORS, restated, reworded, TARIFFS)),
    );
  });

  it("prints a section's changes as JSON, largest first and the folded ones last", async () => {
    assert.deepEqual(jsonLines(await diff('--section', 'RISK factors', '--json')), [
      { section: RISK_FACTORS, change: 'added', before: null, after: TARIFFS, words: 26, folded: false },
      { section: RISK_FACTORS, change: 'changed', before: STEEL, after: reworded, words: 2, folded: false },
      { section: RISK_FACTORS, change: 'changed', before: DEALERS, after: restated, words: 2, folded: true },
    ]);
  });

  it('marks the words for people, and prints changed amounts only when asked', async () => {
    const [{ stdout }, all] = await Promise.all([diff(), diff('--all')]);
    assert.match(stdout, /REMOVED, 18 words · Item 1\. Business\n {2}Our founder/);
    assert.ok(stdout.includes('from [-two-]{+three+} mills') && !stdout.includes('dealers'));
    assert.ok(all.stdout.includes('[-41-]{+44+}%'));
  });

  it('refuses a section that neither filing has', async () => {
    const { code, stderr } = await diff('--section', 'mine safety');
    assert.deepEqual([code, stderr], [2, 'tickmark: Neither filing has a section with "mine safety" in its title.\n']);
  });
});
