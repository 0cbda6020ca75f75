import assert from 'node:assert/strict';
import { readdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Answer } from '../../src/engine/answer';
import { continued, History } from '../../src/extension/answers/history';
import { useFolder } from '../cli/tickmark';
import { growth, read } from '../server/views';

describe('Earlier answers', () => {
  const pathOf = useFolder();
  const answer = (question: string, more: Partial<Answer> = {}): Answer => ({
    ...growth(read(), 1200, 1500),
    question,
    ...more,
  });
  const listed = async (folder: string, filing = 'a'): Promise<string[]> =>
    (await new History(pathOf(folder)).entries(filing)).map(
      ({ answer: each }) => `${each.question}${each.edited ? '*' : ''}`,
    );

  it('outlast the window, for each filing, newest first and once each', async () => {
    const history = new History(pathOf('kept'));
    await Promise.all(['one', 'two', 'one'].map((question) => history.add('a', { answer: answer(question) })));
    await history.add('b', { answer: answer('three') });
    assert.deepEqual([await listed('kept'), await listed('kept', 'b')], [['one', 'two'], ['three']]);
    await history.clear('a');
    assert.deepEqual([await listed('kept'), await listed('kept', 'b')], [[], ['three']]);
  });

  it('keep an edit when its question is asked again', async () => {
    const history = new History(pathOf('edits'));
    await history.add('a', { answer: answer('one') });
    await history.add('a', { answer: answer('one', { edited: true }), original: answer('one') });
    assert.deepEqual(await listed('edits'), ['one*']);
    await history.add('a', { answer: answer('one') });
    assert.deepEqual(await listed('edits'), ['one', 'one*']);
  });

  it('make a conversation of the latest few, in which an edit takes the place of its answer', () => {
    const questions = [...'abcdefghi', 'c'];
    const conversation = questions.map((question) => answer(question)).reduce(continued, []);
    assert.equal(conversation.map(({ question }) => question).join(''), 'bdefghic');
  });

  it('start afresh from a damaged file', async () => {
    const history = new History(pathOf('damaged'));
    await history.add('a', { answer: answer('one') });
    const [file = ''] = await readdir(pathOf('damaged'));
    await writeFile(path.join(pathOf('damaged'), file), '{"version":');
    await history.add('a', { answer: answer('two') });
    assert.deepEqual(await listed('damaged'), ['two']);
  });
});
