import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const CLI = join(__dirname, '..', '..', 'dist', 'cli.js');
const REPORT_PEAK = 'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';

/** Runs the built command line once, from a new process to its first answer. */
export function coldStart(args: string[]): { seconds: number; megabytes: number } {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', REPORT_PEAK, CLI, 'ask', ...args], {
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  const kibibytes = Number(stdout.trim().split('\n').at(-1));
  return { seconds: (performance.now() - start) / 1000, megabytes: (kibibytes * 1024) / 1e6 };
}
