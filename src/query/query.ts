import type { Period } from '../period/period';
import type { Presentation } from '../program/program';
import type { Clauses } from './clauses/clauses';
import type { AskedBasis, Expression } from './expression';
import type { Asking } from './grammar/grammar';
import type { Method } from './grammar/method';

/** What a question asks for, as read against one filing. */
export interface Query {
  /** As typed. */
  text: string;
  /**
   * What is being asked, as the models see it: without framing, the company's name or formatting requests, and with
   * periods spelled out ("FY24" and "last year" become "2024").
   */
  core: string;
  /** What is being asked, without its periods. It only describes the query, and is never read again. */
  topic: string;
  /** What is selected: an expression over line items, before any figure is chosen. */
  select: Expression;
  /** It asks how something moved between its periods. */
  isChange: boolean;
  /** The move is from the quarter before, and not the year before. */
  isSequential?: boolean;
  asking: Asking;
  method: Method;
  /** The periods that it names or implies, oldest first. Empty when it names none, which means the latest. */
  periods: Period[];
  basis?: AskedBasis;
  presentation: Presentation;
  /** How its words were taken, where the analyst should be told. They go into the answer's notes. */
  notes: string[];
  clauses: Clauses;
}
