import assert from 'node:assert/strict';
import { copyFile, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Engine } from '../../src/engine/engine';
import { GlossaryStore } from '../../src/files/glossaryStore';
import { LanguageModelError, type LanguageModel } from '../../src/generation/llm/languageModel';
import type { Glossary } from '../../src/glossary/glossary';
import { GlossaryImports } from '../../src/server/glossary/imports';
import type { OnClash } from '../../src/server/glossary/protocol';
import type { Knowledge } from '../../src/server/models';
import { useFolder } from '../cli/tickmark';
import { countingEmbedder, type CountingEmbedder } from './countingEmbedder';

interface Session {
  imports: GlossaryImports;
  embedder: CountingEmbedder;
  problems: string[];
  glossary: () => Promise<Glossary>;
}

interface Entry {
  id: number;
  term: string;
}

/** A model that replies to each request with what `reply` makes of its entries. */
function modelOf(reply: (entries: Entry[]) => string): LanguageModel {
  return {
    provider: 'openai',
    complete: ({ messages }) => Promise.resolve(reply(JSON.parse(messages[0]!.text) as Entry[])),
  };
}

function summariesOf(entries: Entry[]): string {
  return JSON.stringify({
    summaries: entries.map(({ id, term }) => ({ id, sentence: `All about ${term}. And more.` })),
  });
}

describe("The editor's imported glossaries", () => {
  const pathOf = useFolder();
  let folder = '';
  let tests = 0;
  beforeEach(() => mkdir((folder = pathOf(`store ${tests++}`))));

  /** As after a restart of the editor. */
  function start(): Session {
    const embedder = countingEmbedder();
    const problems: string[] = [];
    let load: () => Promise<Knowledge>;
    const engine = { embedder: () => Promise.resolve(embedder) } as Partial<Engine> as Engine;
    const models = { useGlossary: (next: typeof load) => void (load = next), engine: () => Promise.resolve(engine) };
    const imports = new GlossaryImports(new GlossaryStore(folder), models, (problem) => problems.push(problem));
    return { imports, embedder, problems, glossary: async () => (await load()).glossary };
  }

  async function csv(name: string, rows: string[]): Promise<string> {
    await writeFile(pathOf(name), ['Term,Definition', ...rows].join('\n'));
    return pathOf(name);
  }

  const longRows = (count: number): string[] =>
    Array.from({ length: count }, (_, at) => `item ${at},The first sentence. A second.`);

  const definitionsOf = async (...names: string[]): Promise<unknown[]> => {
    const glossary = await start().glossary();
    return names.map((name) => glossary.lookup(name)?.definition);
  };

  const clashes: [OnClash | undefined, string, unknown[]][] = [
    [undefined, 'stay as they are until the user has chosen', ['Old.', 'Old.']],
    ['replace', 'are replaced on request', ['New.', undefined]],
    ['keep-both', 'are both kept on request', ['New.', 'Old.']],
  ];
  for (const [onClash, outcome, definitions] of clashes) {
    it(`outlive a restart, and with two of one name ${outcome}`, async () => {
      await start().imports.add(await csv('team.csv', ['ACV,Old.', 'TCV,Old.']), {});
      const second = await start().imports.add(await csv('team.csv', ['ACV,New.']), {}, onClash);
      assert.equal('clash' in second && second.clash.terms, onClash ? false : 2);
      assert.deepEqual(await definitionsOf('ACV', 'TCV'), definitions);
    });
  }

  it('keep FinRAD when another file is named after it, or is taken for it', async () => {
    const { imports } = start();
    await imports.add(await csv('FinRAD.csv', ['Contango,Later costs more.']), {});
    await imports.add(await csv('finrad additions.csv', ['ACV,Ours.']), {});
    assert.ok('clash' in (await imports.add(await csv('FinRAD_13K.csv', ['Rate lid,A limit.']), {})));
    assert.deepEqual(await definitionsOf('contango', 'ACV', 'rate lid'), ['Later costs more.', 'Ours.', undefined]);
  });

  it("may use each other's terms in formulas, and say when one has gone", async () => {
    const { imports, glossary } = start();
    await writeFile(pathOf('items.csv'), 'Term,Definition,Row labels\nBeacon sales,Ours.,Marine');
    await writeFile(pathOf('metrics.csv'), 'Term,Definition,Formula\nLevy,Ours.,[beacon sales] * 10%');
    await assert.rejects(imports.add(pathOf('metrics.csv'), {}), /\[beacon sales\], which is no term/);
    await imports.add(pathOf('items.csv'), {});
    await imports.add(pathOf('metrics.csv'), {});
    assert.deepEqual((await glossary()).lookup('levy')?.formula?.expressions, ['[beacon sales] * 10%']);
    const { notices } = await imports.remove('items.csv');
    assert.match(notices.join(), /"Levy" in metrics.csv names \[beacon sales\]/);
  });

  it('give way to a later import, until that is removed', async () => {
    const { imports, glossary } = start();
    await imports.add(await csv('first.csv', ['ACV,First.']), {});
    await imports.add(await csv('second.csv', ['ACV,Second.']), {});
    assert.equal((await glossary()).lookup('ACV')?.source, 'second.csv');
    await imports.remove('second.csv');
    assert.equal((await glossary()).lookup('ACV')?.source, 'first.csv');
    await imports.remove('first.csv');
    assert.deepEqual(await readdir(folder), []);
  });

  it('stay as they were, vectors included, when an import is cancelled or refused', async () => {
    const { imports, glossary, embedder } = start();
    await imports.add(await csv('team.csv', ['ACV,Old.']), {});
    const controller = new AbortController();
    const progress = (_: string, fraction = 0): void => void (fraction > 0 && controller.abort());
    await assert.rejects(
      imports.add(await csv('team.csv', longRows(600)), { signal: controller.signal, progress }, 'replace'),
    );
    await assert.rejects(imports.add(await csv('team.csv', []), {}), /Cannot read the glossary team\.csv/);
    assert.deepEqual(
      [(await glossary()).lookup('ACV')?.definition, (await glossary()).lookup('item 1')],
      ['Old.', undefined],
    );

    await imports.add(await csv('team.csv', longRows(600)), {}, 'replace');
    assert.equal(embedder.texts.length, 601, 'no definition is embedded twice');
  });

  it('are changed one at a time', async () => {
    const { imports } = start();
    const running = imports.add(await csv('team.csv', ['ACV,Old.']), {});
    await assert.rejects(imports.remove('team.csv'), /Another glossary is being imported/);
    await running;
    assert.equal((await imports.list())[0]?.terms, 1);
  });

  it('are read from version 1 of the format', async () => {
    await copyFile(resolve(__dirname, 'fixtures/importVersion1.json'), join(folder, '01.json'));
    const glossary = await start().glossary();
    assert.deepEqual(glossary.lookup('liquidity cover')?.formula?.expressions, ['[cash] / [current liabilities]']);
    assert.deepEqual(glossary.lookup('service revenue')?.lineItem?.labels, ['Services']);
  });

  const unreadable: [content: string, problem: RegExp][] = [
    ['{"version": 2}', /A newer Tickmark wrote it/],
    ['{"version": 1, "na', /It is damaged/],
    ['{"version": 1, "name": "a", "importedAt": "", "terms": [{}]}', /It is damaged/],
  ];
  for (const [content, problem] of unreadable) {
    it(`report and leave alone the file ${content}`, async () => {
      await writeFile(join(folder, '01.json'), content);
      const { glossary, problems } = start();
      assert.ok((await glossary()).lookup('goodwill'));
      assert.match(problems.join(), problem);
      assert.equal(await readFile(join(folder, '01.json'), 'utf8'), content);
    });
  }

  describe('summarised by a language model', () => {
    it('get one sentence each, marked as such, and carry on after a failure', async () => {
      await start().imports.add(await csv('team.csv', ['ACV,Short already.', ...longRows(30)]), {});
      const sent: string[] = [];
      const failingLater = modelOf((entries) => {
        if (sent.length > 0) throw new LanguageModelError('rate-limit', 'The quota is spent.');
        sent.push(...entries.map(({ term }) => term));
        return summariesOf(entries);
      });
      await assert.rejects(start().imports.summarise('team.csv', failingLater, {}), /quota/);

      const { imports, glossary } = start();
      const fenced = modelOf((entries) => {
        sent.push(...entries.map(({ term }) => term));
        return `\`\`\`json\n${summariesOf(entries)}\n\`\`\``;
      });
      assert.equal((await imports.summarise('team.csv', fenced, {})).awaitingSummary, 0);
      assert.equal(sent.length, 30, 'each long definition is sent once');
      const { definition, source } = (await glossary()).lookup('item 29') ?? assert.fail();
      assert.deepEqual([definition, source], ['All about item 29.', 'team.csv, summarised by a language model']);
    });

    const useless: Record<string, () => string> = {
      'is not JSON': () => 'Sorry.',
      'names other entries': () => '{"summaries": [{"id": 7, "sentence": "Wrong."}, {"id": 0, "sentence": " "}]}',
      'is blocked': () => {
        throw new LanguageModelError('blocked', 'Blocked.');
      },
    };
    for (const [fault, reply] of Object.entries(useless)) {
      it(`keep the extracted sentence when the reply ${fault}`, async () => {
        const { imports, glossary } = start();
        await imports.add(await csv('team.csv', longRows(1)), {});
        assert.equal((await imports.summarise('team.csv', modelOf(reply), {})).awaitingSummary, 1);
        assert.equal((await glossary()).lookup('item 0')?.definition, 'The first sentence.');
      });
    }
  });
});
