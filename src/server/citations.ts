import type { Fact, Figure, Filing, Place } from '../filing/filing';
import type { Citation } from './protocol';

const figureLists = new WeakMap<Filing, Figure[]>();

export function allFigures(filing: Filing): Figure[] {
  const figures = figureLists.get(filing) ?? filing.facts.flatMap((fact) => fact.figures);
  figureLists.set(filing, figures);
  return figures;
}

function nearest<T extends Place>(places: T[], { span }: Place): T | undefined {
  const distance = (place: Place): number => Math.abs(place.span.start - span.start);
  return places.sort((left, right) => distance(left) - distance(right))[0];
}

/**
 * The figure in the filing as it is now. Edits move offsets and ids, so it is known by what it says, and a figure
 * whose value has changed is gone.
 */
export function currentFigure(filing: Filing, cited: Figure): Figure | undefined {
  const isSame = ({ value, label, header }: Figure): boolean =>
    value === cited.value && label === cited.label && header === cited.header;
  return nearest(allFigures(filing).filter(isSame), cited);
}

export function currentPlace(filing: Filing, cited: Citation): Place | undefined {
  if ('factId' in cited) return currentFigure(filing, cited);
  const isSame = ({ text }: Fact): boolean => text === cited.text;
  return nearest(filing.facts.filter(isSame), cited);
}
