import type { Desks } from './answers/desks';
import type { Panel } from './answers/panel';
import type { Tracing } from './answers/tracing';
import type { Context } from './context';
import type { Reader } from './reader/reader';

/** The context, with the parts of the window that only the core commands touch. */
export interface Workbench extends Context {
  desks: Desks;
  panel: Panel;
  reader: Reader;
  tracing: Tracing;
}
