import type { Figure, Filing } from './filing';

/** A filing's identity and a figure in it. It is all that needs storing to find the figure again. */
export type FigureRef = Pick<Figure, 'filing' | 'id'>;

const figuresByContent = new WeakMap<Filing, Map<string, Figure>>();

/** An id without its filing's mark, which changes when a better reader or an edit tells whose filing it is. */
function contentOf(id: string): string {
  return id.slice(id.indexOf(':') + 1);
}

/** The figure in a fresh reading of its filing. Undefined once its digits, its row or its column have changed. */
export function figureAt({ id }: FigureRef, filing: Filing): Figure | undefined {
  let figures = figuresByContent.get(filing);
  if (!figures) {
    figures = new Map(filing.facts.flatMap((fact) => fact.figures).map((figure) => [contentOf(figure.id), figure]));
    figuresByContent.set(filing, figures);
  }
  return figures.get(contentOf(id));
}
