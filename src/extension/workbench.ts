import type { Context } from './context';
import type { Desks } from './desks';
import type { Panel } from './panel';
import type { Reader } from './reader';
import type { Tracing } from './tracing';

/** The context, with the parts of the window that only the core commands touch. */
export interface Workbench extends Context {
  desks: Desks;
  panel: Panel;
  reader: Reader;
  tracing: Tracing;
}
