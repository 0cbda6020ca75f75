import type { Period } from '../period/period';
import type { Presentation } from '../program/program';
import type { Clauses } from './clauses/clauses';
import type { Expression } from './expression';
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
  /** What is selected: an expression over line items, before any figure is chosen. */
  select: Expression;
  asking: Asking;
  method: Method;
  /** The periods that it names or implies, oldest first. Empty when it names none, which means the latest. */
  periods: Period[];
  presentation: Presentation;
  clauses: Clauses;
}
