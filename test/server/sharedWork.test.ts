import assert from 'node:assert/strict';
import { SharedWork } from '../../src/server/sharedWork';
import type { Task } from '../../src/task';

function start(): { work: SharedWork<string>; task: Task; finish: (result: string) => void } {
  let task: Task = {};
  let finish!: (result: string) => void;
  const work = new SharedWork<string>((given) => {
    task = given;
    return new Promise((resolve) => (finish = resolve));
  });
  return { work, task, finish };
}

describe('Work that several requests share', () => {
  it('goes on, and reports progress, for those that still wait', async () => {
    const { work, task, finish } = start();
    const hover = new AbortController();
    const messages: string[] = [];
    const cancelled = work.join({ signal: hover.signal });
    const waiting = work.join({ progress: (message) => messages.push(message) });
    hover.abort();
    await assert.rejects(cancelled, { name: 'AbortError' });
    task.progress?.('Page 2');
    finish('read');
    assert.deepEqual([await waiting, messages, work.abandoned], ['read', ['Page 2'], false]);
  });

  it('stops when the last one gives up', async () => {
    const { work, task } = start();
    const only = new AbortController();
    const cancelled = work.join({ signal: only.signal });
    only.abort();
    await assert.rejects(cancelled, { name: 'AbortError' });
    assert.deepEqual([task.signal?.aborted, work.abandoned], [true, true]);
  });
});
