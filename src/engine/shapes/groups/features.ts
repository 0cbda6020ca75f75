import type { Word } from '../../../text/words';
import { describeAxis } from './axisFeatures';
import { describeForm, describeWhole } from './formFeatures';
import { figuresIn, membersOf, type Group } from './group';
import type { Sighting } from './sighting';
import { surroundingsOf } from './surroundings';
import type { Wanted } from './wanted';
import { describeWords } from './wordFeatures';

export type Features = Record<string, number>;

/** A group as the score sees it. */
export interface Described {
  group: Group;
  features: Features;
  /** The question's words that would narrow a figure, and that nothing around the group accounts for. */
  unused: Word[];
}

export function describeGroup(group: Group, wanted: Wanted): Described {
  const { filing } = wanted.financials;
  const features: Features = {};
  const figures = figuresIn(group, wanted.periods.at(-1)!, filing) as Sighting['figures'];
  const sighting: Sighting = {
    group,
    wanted,
    members: membersOf(group),
    figures,
    around: surroundingsOf(group, figures, filing),
    add(name, value = 1) {
      if (value) features[name] = (features[name] ?? 0) + Number(value);
    },
  };
  for (const describe of [describeWhole, describeAxis, describeForm]) describe(sighting);
  return { group, features, unused: describeWords(sighting) };
}

/** The option that none of the groups is the one meant. */
export function noGroupFeatures({ words, terms, split }: Wanted): Features {
  return {
    none: 1,
    'none: words': words.filter(({ weight }) => weight === 1).length,
    'none: terms': terms.length,
    'none: names': Number(split.names.length > 0),
    [`none: ${split.axis ?? 'no axis'}`]: 1,
  };
}
