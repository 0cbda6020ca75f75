import type { Position, Range } from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Filing, Place } from '../../filing/filing';
import type { Span } from '../../text/span';
import { isReaderUri } from './readerUri';

/** A filing as one document shows it: in the reader, or in place in its own file. */
export class View {
  readonly inPlace: boolean;

  constructor(
    readonly filing: Filing,
    readonly document: TextDocument,
  ) {
    this.inPlace = !isReaderUri(document.uri);
  }

  spanOf(place: Place): Span | undefined {
    return this.inPlace ? place.sourceSpan : place.span;
  }

  rangeOf(place: Place): Range | undefined {
    const span = this.spanOf(place);
    return span && this.rangeAt(span);
  }

  /** The range of a span of this document's own text. */
  rangeAt({ start, end }: Span): Range {
    return { start: this.document.positionAt(start), end: this.document.positionAt(end) };
  }

  /** The first of `places` that the position touches. */
  at<T extends Place>(places: readonly T[], position: Position): T | undefined {
    const offset = this.document.offsetAt(position);
    return places.find((place) => {
      const span = this.spanOf(place);
      return span !== undefined && span.start <= offset && offset <= span.end;
    });
  }
}
