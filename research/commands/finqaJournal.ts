import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { Refusal } from '../../src/refusal';
import type { FinqaPrediction } from '../evaluation/finqaPrediction';

const VERSION = 1;

/** The predictions of a run so far, saved one by one so that no paid request is made twice. */
export interface Journal {
  done: Map<string, FinqaPrediction>;
  add(prediction: FinqaPrediction): void;
}

/** A line of settings, then a line for each prediction. A run resumes only under the settings it began with. */
export function openJournal(path: string, settings: object): Journal {
  const header = JSON.stringify({ version: VERSION, ...settings });
  // What follows the last line break is nothing, or a line that an interruption cut short.
  const [first = header, ...lines] = existsSync(path) ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : [];
  if (first !== header && lines.length > 0) {
    throw new Refusal(`${path} holds a run with other settings. Delete it, or choose another --out.`);
  }
  const predictions = lines.map((line) => parseLine(line, path));
  writeFileAtomic.sync(path, [header, ...lines, ''].join('\n'));
  return {
    done: new Map(predictions.map((prediction) => [prediction.id, prediction])),
    add: (prediction) => appendFileSync(path, `${JSON.stringify(prediction)}\n`),
  };
}

function parseLine(line: string, path: string): FinqaPrediction {
  try {
    return JSON.parse(line) as FinqaPrediction;
  } catch {
    throw new Refusal(`${path} is damaged. Delete it to start the run again.`);
  }
}
