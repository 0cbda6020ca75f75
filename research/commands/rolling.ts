import { writeFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { jsonOption } from '../../src/cli/options';
import { print, printJson, terminalTask } from '../../src/cli/output';
import { createGlossary } from '../../src/glossary/glossary';
import { Refusal } from '../../src/refusal';
import { formatRate } from '../evaluation/questionsScores';
import { rollingExamples } from '../rolling/examples';
import { fitWeighing } from '../rolling/fit';
import { readingsOf, successive } from '../rolling/pairs';
import { rollRows, scoreRolls, type Roll } from '../rolling/score';

interface Options {
  fitted?: boolean;
  tags?: boolean;
  fit?: string;
  check?: boolean;
  json?: boolean;
}

const FLOORS = { right: 0.95, answeredRight: 0.995 };
/** What the bar for `answered` is set to reach, for a company's own filings and for a peer's. */
const PRECISION = { company: 0.997, peer: 0.97 };

export function register(evaluate: Command): void {
  evaluate
    .command('rolling')
    .description(
      "roll each tagged row of a 10-K on to the next, with the tags removed, and compare it with the filer's tag",
    )
    .argument('<data>', 'a data folder with a library')
    .option('--fitted', 'on the companies that the weights were fitted on, instead of the reserved ones')
    .option('--tags', 'leave the tags in')
    .option('--fit <file>', 'fit the weights instead, and write them here')
    .option(
      '--check',
      `exit with 1 under ${FLOORS.right * 100}% right, or ${FLOORS.answeredRight * 100}% of those answered`,
    )
    .addOption(jsonOption())
    .action((data: string, options: Options) => (options.fit ? fit(data, options.fit) : score(data, options)));
}

async function fit(data: string, file: string): Promise<void> {
  const { company, peer } = await rollingExamples(data, createGlossary());
  const model = { company: fitWeighing(company, PRECISION.company), peer: fitWeighing(peer, PRECISION.peer, true) };
  await writeFile(file, `${JSON.stringify(model, null, 2)}\n`);
  print(`Fitted on ${company.length} figures within a company and ${peer.length} across two.`);
}

async function score(data: string, { fitted, tags, check, json }: Options): Promise<void> {
  const glossary = createGlossary();
  const pairs = successive(data, '10k', !fitted);
  if (pairs.length === 0) throw new Refusal(`${data} has no company with two tagged 10-Ks in a row.`);
  const rolls: Roll[] = [];
  for (const [index, [first, next]] of pairs.entries()) {
    terminalTask.progress?.(`Rolling ${first.file}`, index / pairs.length);
    rolls.push(...rollRows(await readingsOf(first), await readingsOf(next), glossary, tags));
  }
  const scores = scoreRolls(rolls);
  const { rows, right, answered, answeredRight, untagged, untaggedAnswered } = scores;
  if (check && (right < FLOORS.right * rows || answeredRight < FLOORS.answeredRight * answered)) process.exitCode = 1;
  if (json) return printJson({ pairs: pairs.length, ...scores });
  const line = (title: string, count: number, of: number): void => print(title.padEnd(52) + formatRate({ count, of }));
  line(`Right, over ${pairs.length} pairs of 10-Ks`, right, rows);
  line('Marked answered', answered, rows);
  line('Right, of those marked answered', answeredRight, answered);
  line('Answered, of the rows dropped or tagged anew', untaggedAnswered, untagged);
}
