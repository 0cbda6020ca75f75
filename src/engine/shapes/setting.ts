import type { Glossary } from '../../glossary/glossary';
import type { Subject } from '../../library/subject';
import type { Query } from '../../query/query';
import type { PassageRetriever } from '../../retrieval/passages/passages';
import type { Answer } from '../answer';

/** What it takes to answer one question in any shape. */
export interface Setting {
  /** As typed. */
  question: string;
  subject: Subject;
  glossary: Glossary;
  signal?: AbortSignal;
  /** One value, with every generator that it takes. */
  value: (query: Query, subject: Subject) => Promise<Answer>;
  /** One value, with no model run. */
  cell: (query: Query, subject: Subject) => Promise<Answer>;
  passages: () => Promise<PassageRetriever>;
}
