import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { program } from 'commander';
import { deviceOption, modelsOption, type EngineOptions } from '../../src/cli/options';
import { createEngine, type Engine } from '../../src/engine/engine';
import { openLibrary } from '../../src/files/openLibrary';
import type { Library } from '../../src/library/library';
import { coldStart } from './coldStart';

const ROUNDS = 3;

function questionsAbout(name: string, latest: number): string[] {
  return [
    `revenue in ${latest}`,
    `net income in ${latest - 4}`,
    `revenue CAGR from ${latest - 7} to ${latest}`,
    `total share repurchases from ${latest - 6} to ${latest}`,
    `return on assets in ${latest - 2}`,
    `diluted EPS in ${latest - 8}`,
    `net income in Q4 ${latest}`,
    'TTM free cash flow',
    `operating margin in ${latest - 3}`,
    `total debt at the end of ${latest - 5}`,
  ].map((words) => `What was ${name}'s ${words}?`);
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

async function milliseconds(engine: Engine, library: Library, questions: string[]): Promise<number[]> {
  const times = [];
  for (const question of questions) {
    const start = performance.now();
    await engine.answer(library, question);
    times.push(performance.now() - start);
  }
  return times;
}

async function bench(own: string, whole: string, { models, device }: EngineOptions): Promise<void> {
  const [company] = (await openLibrary([own])).companies;
  const latest = company?.filings.find(({ kind }) => kind === 'annual')?.period?.fiscalYear;
  if (!company || !latest) throw new Error(`${own} holds no annual report.`);
  const questions = questionsAbout(company.shortName, latest);
  const engine = createEngine({ models, device });

  for (const folder of [own, whole]) {
    const args = [folder, questions[0]!, '--models', models, '--device', device];
    // The first run fills the cache.
    const [, ...colds] = Array.from({ length: ROUNDS + 1 }, () => coldStart(args));
    const library = await openLibrary([folder]);
    const first = await milliseconds(engine, library, questions);
    const again = await milliseconds(engine, library, questions);
    const spread = (times: number[]): string =>
      `median ${median(times).toFixed(0)} ms, most ${Math.max(...times).toFixed(0)} ms`;
    console.log(`${folder}: ${library.companies.flatMap(({ filings }) => filings).length} filings`);
    console.log(`  Cold process to first answer, cached: ${median(colds.map(({ seconds }) => seconds)).toFixed(2)} s`);
    console.log(`  A question, loading filings as they are needed: ${spread(first)}`);
    console.log(`  A question, with its filings loaded: ${spread(again)}`);
    if (folder === whole) await engine.answer(library, 'Which company had the highest net margin?');
  }
  console.log(
    `Peak memory, after a question to every company: ${((process.resourceUsage().maxRSS * 1024) / 1e6).toFixed(0)} MB`,
  );
}

void program
  .name('npm run bench:library --')
  .argument('<company>', "a folder of one company's filings, over ten years or so")
  .argument('<library>', 'a larger folder that includes it')
  .addOption(modelsOption())
  .addOption(deviceOption())
  .action(async (own: string, whole: string, options: EngineOptions) => {
    const temporary = process.env.TICKMARK_CACHE ? undefined : mkdtempSync(join(tmpdir(), 'tickmark-bench-'));
    if (temporary) process.env.TICKMARK_CACHE = temporary;
    await bench(own, whole, options).finally(() => temporary && rmSync(temporary, { recursive: true }));
  })
  .parseAsync();
