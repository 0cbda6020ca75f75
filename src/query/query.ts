import type { Period } from '../period/period';
import type { Presentation } from '../program/program';
import type { Clauses } from './clauses/clauses';

/** A question as read against one filing. */
export interface Question {
  /** As typed. */
  text: string;
  /**
   * What is being asked, as the models see it: without framing, the company's name or formatting requests, and with
   * periods spelled out ("FY24" and "last year" become "2024").
   */
  core: string;
  /** The periods that it names or implies, oldest first. Empty when it names none, which means the latest. */
  periods: Period[];
  presentation: Presentation;
  clauses: Clauses;
}
