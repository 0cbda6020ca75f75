import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/bundles';
import { SAMPLE, useFolder } from '../cli/tickmark';

/** A user's install sees none of the settings that `npm run` hands down from this project. */
const PROJECT_SETTING = /^npm_(?:package|lifecycle|command|config_(?:onnxruntime|omit|local_prefix))|^ONNXRUNTIME/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !PROJECT_SETTING.test(name)));

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

function assertAnswers(tickmark: string): void {
  const output = run(path.dirname(tickmark), tickmark, 'ask', SAMPLE, 'What was net income in 2024?', '--json');
  assert.equal((JSON.parse(output) as { value: unknown }).value, 612e6);
}

describe('The command line, installed elsewhere', function () {
  this.timeout(600_000);
  const pathOf = useFolder();

  // A repository of the working tree as it stands, committed or not.
  before(() => {
    const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
    for (const file of [...files.filter((name) => name && existsSync(path.join(ROOT, name))), 'models']) {
      cpSync(path.join(ROOT, file), pathOf(path.join('clone', file)), { recursive: true });
    }
    const git = (...args: string[]): string => run(pathOf('clone'), 'git', ...args);
    git('init');
    git('add', '.');
    git('-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', 'commit', '--no-gpg-sign', '-m', 'Test');
  });

  it('answers after a global install of the tarball from a fresh clone', () => {
    const tarball = run(pathOf('clone'), 'npm', 'pack', '--silent').trim();
    run(pathOf('clone'), 'npm', 'install', '--global', '--prefix', pathOf('global'), `./${tarball}`);
    assertAnswers(pathOf('global/bin/tickmark'));
  });

  it('answers after a global install from a git URL', () => {
    const url = `git+${pathToFileURL(pathOf('clone')).href}`;
    run(pathOf('.'), 'npm', 'install', '--global', '--prefix', pathOf('global from git'), url);
    assertAnswers(pathOf('global from git/bin/tickmark'));
  });

  it('answers after an install from a git URL', () => {
    mkdirSync(pathOf('project'));
    run(pathOf('project'), 'npm', 'install', '--prefix', '.', `git+${pathToFileURL(pathOf('clone')).href}`);
    assertAnswers(pathOf('project/node_modules/.bin/tickmark'));
  });
});
