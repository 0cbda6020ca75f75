import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bytecodePath, compile, load } from '../../src/cli/compiled';
import { CLI, useFolder } from './tickmark';

describe('starting the command line from bytecode', () => {
  const path = useFolder();
  const printing = (word: string): string => `process.stdout.write(require('node:path').basename('/a/${word}'));`;
  const output = (): string => spawnSync(process.execPath, [path('cli.js')], { encoding: 'utf8' }).stdout;

  beforeEach(() => {
    copyFileSync(CLI, path('cli.js'));
    writeFileSync(path('cli-main.js'), printing('old'));
    writeFileSync(bytecodePath(path('cli-main.js')), compile(path('cli-main.js')));
  });

  it('has bytecode from the build that V8 accepts', () => {
    assert.equal(load(join(dirname(CLI), 'cli-main.js')).cachedDataRejected, false);
  });

  it('runs the bundle', () => assert.equal(output(), 'old'));

  it('runs the source when it has changed, even to one of the same length', () => {
    writeFileSync(path('cli-main.js'), printing('new'));
    assert.equal(output(), 'new');
  });

  it('runs the source when there is no bytecode', () => {
    rmSync(bytecodePath(path('cli-main.js')));
    assert.equal(output(), 'old');
  });
});
