import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { bundle, ROOT } from './bundles';
import { run } from './run';
import { copyCharacterMaps } from './runtime';

const SAMPLE = path.join('samples', 'alderwick-10k-2024.htm');
/** 2022 is only in one of the samples, and 2025 only in the other. */
const QUESTION = 'What was the revenue CAGR from 2022 to 2025?';

run(async () => {
  await bundle();
  await copyCharacterMaps();
  console.log(`$ tickmark ask samples "${QUESTION}"\n`);
  const answer = spawnSync(process.execPath, ['dist/cli.js', 'ask', 'samples', QUESTION], {
    cwd: ROOT,
    stdio: 'inherit',
  });
  if (answer.status !== 0) throw new Error('The sample question was not answered.');

  // On Windows `code` is a batch file, which only a shell runs.
  const shell = process.platform === 'win32';
  const args = ['--new-window', `--extensionDevelopmentPath=${ROOT}`, path.join(ROOT, SAMPLE)];
  const editor = spawnSync('code', shell ? args.map((arg) => `"${arg}"`) : args, {
    shell,
    stdio: 'ignore',
  });
  if (editor.status !== 0) console.log('\nWith `code` on the PATH, this also opens the sample in VS Code.');
});
