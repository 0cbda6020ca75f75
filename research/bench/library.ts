import '../../src/startUp';
import { program } from 'commander';
import { deviceOption, modelsOption, type EngineOptions } from '../../src/cli/options';
import { createEngine } from '../../src/engine/engine';
import { openLibrary } from '../../src/files/openLibrary';
import { coldStarts } from './coldStart';
import { spreadOf, timeAnswers } from './timings';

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

async function bench(own: string, whole: string, { models, device }: EngineOptions): Promise<void> {
  if (process.env.TICKMARK_CACHE === '') throw new Error('This times cached filings, so unset TICKMARK_CACHE.');
  const [company] = (await openLibrary([own])).companies;
  const latest = company?.filings.find(({ kind }) => kind === 'annual')?.period?.fiscalYear;
  if (!company || !latest) throw new Error(`${own} holds no annual report.`);
  const questions = questionsAbout(company.shortName, latest);
  const engine = createEngine({ models, device });

  for (const folder of new Set([own, whole])) {
    const start = performance.now();
    // This fills the cache, which takes minutes on the first run after a change to the reader.
    const library = await openLibrary([folder]);
    const [count, seconds] = [
      library.companies.flatMap(({ filings }) => filings).length,
      (performance.now() - start) / 1000,
    ];
    console.log(`${folder}: ${count} filings, opened in ${seconds.toFixed(1)} s`);
    const args = [folder, questions[0]!, '--models', models, '--device', device];
    console.log(`  Cold process to a statement answer (target 2 s): ${coldStarts(args)}`);
    for (const state of ['loading filings as they are needed', 'with its filings loaded']) {
      console.log(`  A question, ${state} (target 250 ms): ${spreadOf(await timeAnswers(engine, library, questions))}`);
    }
    if (library.companies.length < 2) continue;
    const [every] = await timeAnswers(engine, library, ['Which company had the highest net margin?']);
    console.log(
      `  A question to all ${library.companies.length} companies: ${(every!.milliseconds / 1000).toFixed(1)} s`,
    );
  }
  console.log(`Peak memory (target 1,500 MB): ${((process.resourceUsage().maxRSS * 1024) / 1e6).toFixed(0)} MB`);
}

void program
  .name('npm run bench:library --')
  .argument('<company>', "a folder of one company's filings, over ten years or so")
  .argument('<library>', 'a larger folder that includes it')
  .addOption(modelsOption())
  .addOption(deviceOption())
  .action(bench)
  .parseAsync();
