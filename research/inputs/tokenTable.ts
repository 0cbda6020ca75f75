import type { Operand } from '../../src/program/program';
import { featureValues } from '../../src/retrieval/encoding/encoderInputs';
import { TOKEN_FEATURES, type Segment } from '../../src/retrieval/encoding/token';

/** The first row of a segment, and the row after its last. */
export type Run = [number, number];

const ID_BYTES = 2;
const ROW_BYTES = ID_BYTES + TOKEN_FEATURES.length;

/** One question's share of the token file, in which each token is a row of bytes: its id, then its features. */
export class TokenTable {
  private readonly tokens: Segment = [];

  constructor(private readonly firstRow: number) {}

  get nextRow(): number {
    return this.firstRow + this.tokens.length;
  }

  add(segment: Segment): Run {
    const start = this.nextRow;
    this.tokens.push(...segment);
    return [start, this.nextRow];
  }

  rowsWhere(wanted: (operand: Operand) => boolean): number[] {
    return this.tokens.flatMap(({ operand }, at) => (operand && wanted(operand) ? [this.firstRow + at] : []));
  }

  bytes(): Buffer {
    const bytes = Buffer.alloc(this.tokens.length * ROW_BYTES);
    this.tokens.forEach((token, at) => {
      bytes.writeUInt16LE(token.id, at * ROW_BYTES);
      bytes.set(featureValues(token), at * ROW_BYTES + ID_BYTES);
    });
    return bytes;
  }
}
