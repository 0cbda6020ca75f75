import type { Figure, Filing } from '../../../filing/filing';
import { linesOf, type Field, type Line } from '../../../financials/lines/lines';
import type { Word } from '../../../text/words';
import { plainPlaces } from '../names';
import { membersOf, totalOf, type Group } from './group';

/** From the words that say most about what a group splits to those that say least. */
export const PLACES = ['subject', 'header', 'heading', 'caption', 'section', 'tags', 'outerSection'] as const;
export type Place = (typeof PLACES)[number];

/** The words that hold for all of a group, by where they stand, and each member's own. */
export interface Surroundings {
  places: Record<Place, Pick<Field, 'words' | 'stems'>>;
  members: ReadonlySet<string>[];
}

/** What every one of some lines has, each in any of its fields. */
function shared(each: Field[][]): Surroundings['places'][Place] {
  const [first = [], ...others] = each;
  const isShared = (stem: string): boolean => others.every((fields) => fields.some(({ stems }) => stems.has(stem)));
  const words: Word[] = first.flatMap((field) => field.words).filter(({ stem }) => isShared(stem));
  return { words, stems: new Set(first.flatMap(({ stems }) => [...stems]).filter(isShared)) };
}

/** @param figures Those of the group's members, for the period that is asked about. */
export function surroundingsOf(group: Group, figures: Figure[], filing: Filing): Surroundings {
  const lines = linesOf(filing);
  const own = figures.flatMap((figure) => lines.of(figure) ?? []);
  const at = (fieldsOf: (line: Line) => Field[]): Surroundings['places'][Place] => shared(own.map(fieldsOf));
  const label = at((line) => [line.label]);
  const total = totalOf(group);
  const totalName = lines.field(total?.figures[0]?.label ?? total?.name ?? '');
  return {
    places: {
      subject: { words: [...label.words, ...totalName.words], stems: new Set([...label.stems, ...totalName.stems]) },
      header: at(({ header }) => [header]),
      heading: at(({ parents }) => parents),
      caption: at(({ caption }) => [caption]),
      section: at(({ sections }) => sections.slice(0, 1)),
      tags: at(({ concept, members }) => [...(concept ? [concept] : []), ...members]),
      outerSection: at(({ sections }) => sections.slice(1)),
    },
    members: membersOf(group).map(({ name }) => lines.field(plainPlaces(name)).stems),
  };
}
