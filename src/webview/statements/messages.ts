import type { Choices, Report } from '../../server/statements/protocol';

/** One filing by its URI, or some companies by their ids. */
export type About = { filing: string } | { companies: string[] };

/** What the editor keeps of a tab through a reload. */
export interface Kept {
  about: About;
  /** The folders that the companies' filings were in, which may be outside the workspace. */
  folders: string[];
  choices: Choices;
}

export interface PageState {
  kept: Kept;
  report?: Report;
  /** Set while the next report is worked out. */
  progress?: string;
  failure?: string;
}

export type PageMessage =
  | { type: 'ready' | 'export' | 'retry' | 'widen' | 'choosePeers' }
  | { type: 'choose'; choices: Partial<Choices> }
  | { type: 'copy'; text: string }
  /** `steps` asks for the panel even where the cell is one figure. */
  | { type: 'open'; report: string; row: number; column: number; steps: boolean };
