import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { print, terminalTask } from '../../src/cli/output';
import { Refusal } from '../../src/refusal';
import { growthOf, htmlSpeed, pdfSpeed, type Speed } from '../bench/reading';

/** Multiples of the bare pass. Timings vary too much for `--check` to hold them to the target itself. */
interface Bounds {
  target: number;
  ceiling: number;
}

const HTML: Bounds = { target: 5, ceiling: 10 };
const PDF: Bounds = { target: 1.5, ceiling: 2 };
const MOST_GROWTH = 12;
const LEAST_FREED = 0.95;

export function register(evaluate: Command): void {
  evaluate
    .command('reading')
    .description('measure how fast filings are read, and how time and memory grow with their size')
    .argument('<data>', 'a folder with HTML and PDF filings in filings/')
    .option('--check', 'exit with 1 when a ratio is above its recorded ceiling')
    .action(async (data: string, { check }: { check?: boolean }) => {
      const folder = join(data, 'filings');
      const names = (await readdir(folder)).sort();
      const pages = names.filter((name) => /\.html?$/i.test(name));
      const pdfs = names.filter((name) => /\.pdf$/i.test(name));
      if (pages[0] === undefined) throw new Refusal(`There is no HTML filing in ${folder}.`);
      const met = [
        await reportSpeed('HTML against htmlparser2', folder, pages, htmlSpeed, HTML),
        await reportSpeed('PDF against text extraction', folder, pdfs, pdfSpeed, PDF),
        await reportGrowth(folder, pages[0]),
      ];
      if (check && met.includes(false)) process.exitCode = 1;
    });
}

function speedLine(name: string, { bare, reading }: Speed): string {
  const milliseconds = (time: number): string => `${time.toFixed(0)} ms`.padStart(10);
  return `  ${name.padEnd(24)}${milliseconds(reading)}${milliseconds(bare)}${(reading / bare).toFixed(2).padStart(7)}x`;
}

async function reportSpeed(
  title: string,
  folder: string,
  names: string[],
  measure: (bytes: Uint8Array) => Promise<Speed>,
  { target, ceiling }: Bounds,
): Promise<boolean> {
  if (names.length === 0) return true;
  print(`${title}, in processor time (target ${target}x, checked against ${ceiling}x)`);
  const total: Speed = { bare: 0, reading: 0 };
  for (const [index, name] of names.entries()) {
    terminalTask.progress?.(`Reading ${name}`, index / names.length);
    const speed = await measure(await readFile(join(folder, name)));
    print(speedLine(name, speed));
    total.bare += speed.bare;
    total.reading += speed.reading;
  }
  print(speedLine('All', total));
  return total.reading <= ceiling * total.bare;
}

async function reportGrowth(folder: string, name: string): Promise<boolean> {
  const { time, memory, freed } = await growthOf(await readFile(join(folder, name)));
  print(`${name} at ten times the size (at most ${MOST_GROWTH}x)`);
  print(
    `  time ${time.toFixed(1)}x, memory ${memory.toFixed(1)}x, ${(100 * freed).toFixed(1)}% of it freed on closing`,
  );
  return Math.max(time, memory) <= MOST_GROWTH && freed >= LEAST_FREED;
}
