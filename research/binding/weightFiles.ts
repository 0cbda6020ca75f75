import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { WEIGHTS } from '../../src/binding/figures/tally';
import { PERIOD_WEIGHTS } from '../../src/financials/periodFit';
import type { Features } from '../fitting/softmax';

export function writeJson(file: string, value: unknown): Promise<void> {
  return writeFileAtomic(file, `${JSON.stringify(value, null, 2)}\n`);
}

/** Puts new weights for the binding score to use in this process, and writes them beside their code. */
export async function adoptScore(weights: Features, root: string): Promise<void> {
  const those = (holds: (name: string) => boolean): Features =>
    Object.fromEntries(Object.entries(weights).filter(([name]) => holds(name)));
  const periods = those((name) => name in PERIOD_WEIGHTS);
  for (const [name, weight] of Object.entries(weights)) WEIGHTS.set(name, weight);
  Object.assign(PERIOD_WEIGHTS, periods);
  await writeJson(join(root, 'src/financials/lines/periodWeights.json'), periods);
  await writeJson(
    join(root, 'src/binding/figures/weights.json'),
    those((name) => !(name in periods)),
  );
}
