import { readFileSync, statSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { program } from 'commander';
import { deviceOption, modelsOption, type EngineOptions } from '../../src/cli/options';
import { createEngine, type Engine } from '../../src/engine/engine';
import { openFiling } from '../../src/files/openFiling';
import type { Filing } from '../../src/filing/filing';
import { baselineSeconds } from './baseline';
import { coldStart } from './coldStart';

const SAMPLE = join(__dirname, '..', '..', 'samples', 'alderwick-10k-2024.htm');
const QUESTIONS = readFileSync(join(__dirname, 'questions.txt'), 'utf8').trim().split(/\r?\n/);
const ROUNDS = 3;
const WHOLE = 'Whole question';

function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!;
}

/** Milliseconds for each question, by the stages that the engine reports as progress. */
async function timeQuestions(engine: Engine, filing: Filing): Promise<Map<string, number[]>> {
  const times = new Map<string, number[]>();
  const record = (stage: string, since: number): void =>
    void times.set(stage, [...(times.get(stage) ?? []), performance.now() - since]);

  for (const question of Array.from({ length: ROUNDS }, () => QUESTIONS).flat()) {
    const start = performance.now();
    let [stage, since] = ['Reading the question', start];
    const progress = (next: string): void => {
      record(stage, since);
      [stage, since] = [next, performance.now()];
    };
    await engine.ask(filing, question, { progress });
    record(stage, since);
    record(WHOLE, start);
  }
  return times;
}

async function bench(file: string, { models, device }: EngineOptions): Promise<void> {
  const first = QUESTIONS[0]!;
  const colds = Array.from({ length: ROUNDS }, () => coldStart([file, first, '--models', models, '--device', device]));
  const filing = await openFiling(file);
  const engine = createEngine({ models, device });
  await engine.ask(filing, first);
  const times = await timeQuestions(engine, filing);
  const baseline = await baselineSeconds(filing, first, models);

  const seconds = quantile(
    colds.map((cold) => cold.seconds),
    0.5,
  );
  const megabytes = Math.max(...colds.map((cold) => cold.megabytes));
  console.log(`${file}: ${(statSync(file).size / 1e6).toFixed(1)} MB, ${filing.facts.length} facts`);
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, models on ${await engine.device()}\n`);
  console.log(`Cold process to first answer: ${seconds.toFixed(2)} s, peak memory ${megabytes.toFixed(0)} MB`);
  const row = (values: number[]): object => ({
    'median ms': Math.round(quantile(values, 0.5)),
    '95th percentile ms': Math.round(quantile(values, 0.95)),
  });
  console.table(Object.fromEntries([...times].map(([stage, values]) => [stage, row(values)])));
  const speedup = (baseline * 1000) / quantile(times.get(WHOLE)!, 0.5);
  console.log(
    `BERT-base over every fact, on the CPU: ${baseline.toFixed(0)} s a question, ${speedup.toFixed(0)} times as long`,
  );
}

void program
  .name('npm run bench --')
  .argument('[filing]', 'the filing to ask about', SAMPLE)
  .addOption(modelsOption())
  .addOption(deviceOption())
  .action(bench)
  .parseAsync();
