import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { openWithExplorer } from '../../src/extension/worksheet/explorer';
import { useFolder } from '../cli/tickmark';

(process.platform === 'win32' ? describe.skip : describe)(
  "opening an export with a stand-in for Windows' Explorer",
  () => {
    const path = useFolder();
    after(() => delete process.env.SystemRoot);

    it('hands over the path as it is written, in quotes', async () => {
      const script = `#!/bin/sh\nprintf %s "$1" > "$0.part" && mv "$0.part" "$0.opened"\n`;
      writeFileSync(path('explorer.exe'), script, { mode: 0o755 });
      process.env.SystemRoot = path('.');
      await openWithExplorer('C:\\Données\\決算, $Q4 100%.xlsx');
      while (!existsSync(path('explorer.exe.opened'))) await pause(10);
      assert.equal(readFileSync(path('explorer.exe.opened'), 'utf8'), '"C:\\Données\\決算, $Q4 100%.xlsx"');
    });
  },
);
