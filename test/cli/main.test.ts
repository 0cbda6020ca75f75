import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { version } from '../../package.json';
import type { Figure } from '../../src/filing/filing';
import { CLI, jsonLines, SAMPLE, tickmark, useFolder } from './tickmark';

describe('The command line', () => {
  const path = useFolder();

  it('prints its version', async () => {
    assert.deepEqual(await tickmark(['--version']), { code: 0, stdout: `${version}\n`, stderr: '' });
  });

  it('lists every command in its help', async () => {
    const { code, stdout } = await tickmark(['--help']);
    assert.equal(code, 0);
    for (const name of ['ask', 'facts', 'define', 'run', 'export', 'finqa', 'evaluate']) {
      assert.match(stdout, new RegExp(`^  ${name} `, 'm'));
    }
  });

  const refused: [what: string, args: string[], reason: RegExp][] = [
    ['a misspelt command', ['fact'], /Did you mean facts/],
    ['an unknown option', ['facts', SAMPLE, '--jsno'], /unknown option/],
    ['a missing argument', ['facts'], /missing required argument/],
    ['a missing file', ['facts', 'no such file.htm'], /no such file\.htm: no such file or directory/],
    ['a folder', ['facts', __dirname], /is a folder/],
    ['an unknown device', ['ask', SAMPLE, 'Sales?', '--device', 'tpu'], /auto, cpu/],
  ];
  for (const [what, args, reason] of refused) {
    it(`refuses ${what} in one line, with exit code 2`, async () => {
      const { code, stdout, stderr } = await tickmark(args);
      assert.deepEqual({ code, stdout }, { code: 2, stdout: '' });
      assert.match(stderr, /^tickmark: .*\n$/);
      assert.match(stderr, reason);
    });
  }

  it("keeps a filing's control characters from the terminal", async () => {
    const filler = '<p>The company makes pumps and sells them to water utilities.</p>'.repeat(20);
    writeFileSync(path('controls.htm'), `<html>${filler}<p>Sales &#27;[2J\u009b2J were \u202e$5 million.</p></html>`);
    const plain = await tickmark(['facts', path('controls.htm')]);
    const json = await tickmark(['facts', path('controls.htm'), '--json']);
    assert.match(plain.stdout, /\$5 million/);
    assert.match(jsonLines<{ text: string }>(json).at(-1)?.text ?? '', /\$5 million/);
    for (const { stdout } of [plain, json]) assert.doesNotMatch(stdout, /(?!\n)[\p{Cc}\u202e]/u);
  });

  it('lists the ends of a guided range as forecasts, each with its own id', async () => {
    writeFileSync(
      path('outlook.txt'),
      'FORM 10-K\n\nFor the fiscal year ended December 31, 2024\n\nFor fiscal 2025, we expect revenue of $34.7 billion to $34.8 billion.\n',
    );
    const fact = jsonLines<{ figures: Figure[] }>(await tickmark(['facts', path('outlook.txt'), '--json'])).at(-1);
    assert.deepEqual(
      fact?.figures.map(({ value, forecast, range }) => [value, forecast, range]),
      [
        [34.7e9, true, 'low'],
        [34.8e9, true, 'high'],
      ],
    );
    assert.equal(new Set(fact.figures.map(({ id }) => id)).size, 2);
  });

  it('ends quietly when its reader closes the pipe', async () => {
    const child = spawn(process.execPath, [CLI, 'facts', SAMPLE, '--json']);
    child.stdout.destroy();
    const [stderr] = await Promise.all([text(child.stderr), once(child, 'close')]);
    assert.deepEqual({ code: child.exitCode, stderr }, { code: 0, stderr: '' });
  });
});
