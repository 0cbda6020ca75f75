import '../startUp';
import { Command } from 'commander';
import { description, version } from '../../package.json';
import { reportFailure } from './failure';
import { clearProgress, oneLine, printNotice } from './output';

/** Each command's module, by name. Only the one that runs is loaded, so none pays for another's libraries. */
type Commands = Record<string, () => Promise<{ register(parent: Command): void }>>;

const COMMANDS: Commands = {
  ask: () => import('./ask/ask'),
  facts: () => import('./facts'),
  check: () => import('./check'),
  statements: () => import('./statements'),
  diff: () => import('./diff'),
  define: () => import('./define'),
  run: () => import('./worksheet/run'),
  export: () => import('./worksheet/export'),
  fetch: () => import('./fetch'),
  finqa: () => import('../../research/commands/finqa'),
};

const EVALUATIONS: Commands = {
  reading: () => import('../../research/commands/reading'),
  twins: () => import('../../research/commands/twins'),
  original: () => import('../../research/commands/original'),
  redline: () => import('../../research/commands/redline'),
  definitions: () => import('../../research/commands/definitions'),
  tags: () => import('../../research/commands/tags'),
  financials: () => import('../../research/commands/financials'),
  questions: () => import('../../research/commands/questions'),
  confidence: () => import('../../research/commands/confidence'),
  shapes: () => import('../../research/commands/shapes'),
  across: () => import('../../research/commands/across'),
  cases: () => import('../../research/commands/cases'),
  'follow-ups': () => import('../../research/commands/followUps'),
  rolling: () => import('../../research/commands/rolling'),
};

/** Registers the named command, or all of them for the help or a suggestion. */
async function registerCommands(parent: Command, commands: Commands, name: string | undefined): Promise<void> {
  const named = Object.entries(commands).filter(([key]) => key === name);
  for (const [, load] of named.length > 0 ? named : Object.entries(commands)) (await load()).register(parent);
}

async function main([name, subcommand]: string[]): Promise<void> {
  const program = new Command('tickmark')
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message) => printNotice(oneLine(message).replace(/^error:/, 'tickmark:')) });

  if (name !== 'evaluate') await registerCommands(program, COMMANDS, name);
  const evaluate = program.command('evaluate').description('measure a part of Tickmark on a data folder');
  if (name === 'evaluate' || subcommand === 'evaluate') await registerCommands(evaluate, EVALUATIONS, subcommand);
  await program.parseAsync();
}

// A reader such as `head` closes the pipe when it has seen enough, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  process.exit(error.code === 'EPIPE' ? 0 : reportFailure(error));
});
process.on('uncaughtException', (error) => process.exit(reportFailure(error)));

main(process.argv.slice(2)).then(clearProgress, (error: unknown) => {
  process.exitCode = reportFailure(error);
});
