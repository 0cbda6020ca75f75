import { Linear, type Packed } from './linear';
import weights from './weights.json';

/** The stages in the order that they run, and are fitted. research/financials fits them to filers' tags. */
export interface Stages<Stage> {
  /** A series' concept, by its own words. */
  wording: Stage;
  /** Its concept again, knowing those around it. */
  context: Stage;
  /** Whether it is for the whole company. */
  whole: Stage;
  /** Whether a name beside it is a member, and on which axis. */
  member: Stage;
  /** Whether it is printed with the opposite of its natural sign. */
  polarity: Stage;
  /** Which figure is meant by a line item and a period. */
  choice: Stage;
  /** Which set of figures is the company's breakdown by segment, by product or by region. */
  split: Stage;
}

export interface Model extends Stages<Linear> {
  /** How often a row that has one of a line item's labels is that item. It stands for items that no filer tags. */
  labelCertainty: number;
}

export function modelOf({ stages, labelCertainty }: { stages: Stages<Packed>; labelCertainty: number }): Model {
  const linear = Object.entries<Packed>({ ...stages }).map(([stage, packed]) => [stage, new Linear(packed)]);
  return { ...(Object.fromEntries(linear) as Stages<Linear>), labelCertainty };
}

export const shippedModel = modelOf(weights);
