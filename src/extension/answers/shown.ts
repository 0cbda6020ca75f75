import * as vscode from 'vscode';
import type { Answer } from '../../engine/answer';
import { valuesIn, type Result } from '../../engine/result';
import { evidenceOf, gridOf } from '../../server/answers/parts';
import { Identify, type AboutResult, type AnswerReview } from '../../server/answers/protocol';
import type { Citation } from '../../server/protocol';
import type { Server } from '../client/server';
import type { Target } from '../reader/reveal';
import type { Entry } from './entry';

export type Opening = Pick<Shown, 'review' | 'cell' | 'step' | 'onCorrected'>;

/** A result in the panel, and the part of it that the analyst has opened. */
export class Shown {
  /** Absent until it has been held against its filings. */
  review?: AnswerReview;
  /** Counts through `valuesIn`. A result with no table has its one value open from the start. */
  cell?: number;
  step?: number;
  /** Tells whoever supplied the result that the analyst has changed it. */
  onCorrected?: (answer: Answer) => void;

  constructor(
    readonly entry: Entry,
    private readonly home: vscode.Uri,
    given: Opening = {},
  ) {
    Object.assign(this, given);
    if (!gridOf(entry.result)) this.cell = 0;
  }

  get result(): Result {
    return this.entry.result;
  }

  /** The value whose steps are open. */
  get answer(): Answer | undefined {
    return this.cell === undefined ? undefined : valuesIn(this.result)[this.cell];
  }

  /** The parameters that name it in a request. */
  get about(): AboutResult {
    return { filing: this.home.toString(), result: this.result, files: this.entry.files };
  }

  targetOf(citation: Citation): Target {
    const file = this.entry.files?.[citation.filing];
    return { filing: file === undefined ? this.home : vscode.Uri.parse(file), citation };
  }

  /** What it rests on in one file. */
  evidenceIn(file: vscode.Uri): Citation[] {
    return evidenceOf(this.result).filter((citation) => this.targetOf(citation).filing.toString() === file.toString());
  }
}

/** An entry whose figures have their lasting ids. One whose filing cannot be read stays as it is, and is out of date. */
export async function withLastingIds(entry: Entry, filing: vscode.Uri, server: Server): Promise<Entry> {
  const { positional, ...rest } = entry;
  if (!positional) return entry;
  const answers = [entry.result, entry.original ?? []].flat().flatMap(valuesIn);
  const [result, original] = await server.request(Identify, { filing: filing.toString(), answers }).catch(() => []);
  return result ? { ...rest, result, original } : entry;
}
