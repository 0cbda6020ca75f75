import '../../src/startUp';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { program } from 'commander';
import { deviceOption, modelsOption, type EngineOptions } from '../../src/cli/options';
import { createEngine, type Engine } from '../../src/engine/engine';
import type { Filing } from '../../src/filing/filing';
import { readFiling } from '../../src/filing/read';
import { prepareFinancials } from '../../src/financials/prepare';
import { createGlossary } from '../../src/glossary/glossary';
import { baselineSeconds } from './baseline';
import { coldStart, coldStarts } from './coldStart';
import { buildingAgainstReading } from './financials';
import { median, spreadOf, timeAnswers } from './timings';

const QUESTIONS = readFileSync('research/bench/questions.txt', 'utf8').trim().split(/\r?\n/);
const FOR_PASSAGES = [
  'Why did operating income change?',
  'What is the policy for recognizing revenue?',
  'What does the company say about cybersecurity risk?',
  'How is depreciation determined?',
  'Why did cash from operations change?',
  'What does management say about competition?',
  'What is the policy for income taxes?',
  'Why did interest expense change?',
];

function reportColdStarts(args: string[]): void {
  console.log('Cold process to a statement answer (target 1.5 s, 400 MB)');
  console.log(`  Cache off: ${coldStarts(args, { TICKMARK_CACHE: '' })}`);
  const cache = { TICKMARK_CACHE: mkdtempSync(join(tmpdir(), 'tickmark-bench-')) };
  try {
    coldStart(args, cache);
    console.log(`  Cache on: ${coldStarts(args, cache)}`);
  } finally {
    rmSync(cache.TICKMARK_CACHE, { recursive: true });
  }
}

async function reportPassages(engine: Engine, filing: Filing): Promise<void> {
  const spreadAmong = async (questions: string[]): Promise<string> => {
    const quoted = (await timeAnswers(engine, filing, questions)).filter(({ result }) => result.kind === 'passage');
    return quoted.length > 0 ? spreadOf(quoted) : 'none was answered with passages';
  };
  console.log('A passage question (target 1 s)');
  console.log(`  Before the filing is indexed: ${await spreadAmong(FOR_PASSAGES.slice(0, 4))}`);
  const start = performance.now();
  await engine.index(filing);
  console.log(
    `  Indexing, which the editor does in the background: ${((performance.now() - start) / 1000).toFixed(0)} s`,
  );
  console.log(`  Other questions after that: ${await spreadAmong(FOR_PASSAGES.slice(4))}`);
}

async function bench(file: string, { models, device }: EngineOptions): Promise<void> {
  const first = QUESTIONS[0]!;
  console.log(`${file}: ${(statSync(file).size / 1e6).toFixed(1)} MB`);
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
  reportColdStarts([file, first, '--models', models, '--device', device]);
  console.log(`Building the financials against reading (target under 50%): ${await buildingAgainstReading(file)}`);

  const filing = await readFiling(readFileSync(file), basename(file));
  const glossary = createGlossary();
  const engine = createEngine({ models, device, glossary });
  const fresh = await timeAnswers(engine, filing, QUESTIONS);
  const prepared = await readFiling(readFileSync(file), basename(file));
  await prepareFinancials(prepared, glossary);
  const inEditor = await timeAnswers(engine, prepared, QUESTIONS);
  const again = await timeAnswers(engine, filing, QUESTIONS);
  console.log(`A question on the open filing, with the models on ${await engine.device()}`);
  console.log(`  The first time, with indexing and loading the models: ${spreadOf(fresh)}`);
  console.log(`  On a new reading, prepared as the editor does, with the models loaded: ${spreadOf(inEditor)}`);
  console.log(`  Asked again: ${spreadOf(again)}`);

  await reportPassages(engine, filing);

  const baseline = await baselineSeconds(filing, first, models);
  const times = [fresh, inEditor, again].map((timed) => ((baseline * 1000) / median(timed)).toFixed(0));
  console.log(`BERT-base over all ${filing.facts.length} facts, on the CPU: ${baseline.toFixed(0)} s a question`);
  console.log(`  Against the three medians above: ${times.join(', ')} times as long (target 1,000)`);
}

void program
  .name('npm run bench --')
  .argument('[filing]', 'the filing to ask about', 'samples/alderwick-10k-2024.htm')
  .addOption(modelsOption())
  .addOption(deviceOption())
  .action(bench)
  .parseAsync();
