import { spawnSync } from 'node:child_process';
import { quantile } from './timings';

const ROUNDS = 3;
const REPORT_USAGE =
  'data:text/javascript,process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))';

interface Cold {
  seconds: number;
  processorSeconds: number;
  megabytes: number;
}

/** Runs the built command line once, from a new process to its first answer. */
export function coldStart(args: string[], env: NodeJS.ProcessEnv = {}): Cold {
  const start = performance.now();
  const command = ['--import', REPORT_USAGE, 'dist/cli.js', 'ask', ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, {
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(stderr);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stdout.trim().split('\n').at(-1)!) as NodeJS.ResourceUsage;
  return { seconds, processorSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: (maxRSS * 1024) / 1e6 };
}

/** The median of a few cold starts, in words. */
export function coldStarts(args: string[], env?: NodeJS.ProcessEnv): string {
  const colds = Array.from({ length: ROUNDS }, () => coldStart(args, env));
  const median = (measure: keyof Cold, digits: number): string => {
    const values = colds.map((cold) => cold[measure]);
    return quantile(values, 0.5).toFixed(digits);
  };
  const time = `${median('seconds', 2)} s (${median('processorSeconds', 2)} s of processor time)`;
  // Linux starts a child's peak at its parent's size, so a peak no higher than this process's may not be the child's.
  const isOwnPeak = colds.every(({ megabytes }) => megabytes > (process.resourceUsage().maxRSS * 1024) / 1e6);
  return isOwnPeak ? `${time}, ${median('megabytes', 0)} MB` : time;
}
