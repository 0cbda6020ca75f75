import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { WEIGHTS } from '../../src/binding/figures/tally';
import { PERIOD_WEIGHTS } from '../../src/financials/periodFit';
import type { Features } from '../fitting/softmax';

export function writeJson(file: string, value: unknown): Promise<void> {
  return writeFileAtomic(file, `${JSON.stringify(value, null, 2)}\n`);
}

function partOf(weights: Features, ofPeriods: boolean): Features {
  return Object.fromEntries(Object.entries(weights).filter(([name]) => name in PERIOD_WEIGHTS === ofPeriods));
}

/** Puts weights for the binding score to use in this process. */
export function useScore(weights: Features): void {
  for (const [name, weight] of Object.entries(weights)) WEIGHTS.set(name, weight);
  Object.assign(PERIOD_WEIGHTS, partOf(weights, true));
}

export async function writeScore(weights: Features, root: string): Promise<void> {
  await writeJson(join(root, 'src/financials/lines/periodWeights.json'), partOf(weights, true));
  await writeJson(join(root, 'src/binding/figures/weights.json'), partOf(weights, false));
}
