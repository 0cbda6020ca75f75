import type { Matrix, VectorIndex } from './vectorIndex';

/** The part of faiss-node that is used. Its own types are absent wherever the optional package failed to install. */
interface Faiss {
  IndexFlatIP: {
    fromBuffer(bytes: Buffer): { search(query: number[], count: number): { distances: number[]; labels: number[] } };
  };
}

const PACKAGE = 'faiss-node';

/** Undefined where faiss-node or its binary is absent, or the binary is for another platform. */
export async function openFaissIndex(matrix: Matrix): Promise<VectorIndex | undefined> {
  const faiss = await (import(PACKAGE) as Promise<{ default: Faiss }>).catch(() => undefined);
  if (!faiss) return undefined;
  const index = faiss.default.IndexFlatIP.fromBuffer(serialise(matrix));
  return {
    name: 'FAISS IndexFlatIP',
    search(query, count) {
      const wanted = Math.min(count, matrix.rows);
      if (wanted === 0) return Promise.resolve([]);
      const { labels, distances } = index.search([...query], wanted);
      return Promise.resolve(labels.map((row, rank) => ({ row, score: distances[rank]! })));
    },
  };
}

/** Where FAISS's file format for a flat index has each field. Those left out may be zero, as the metric is. */
const HEADER = { type: 0, dimensions: 4, rows: 8, trained: 32, numbers: 37, size: 45 };

/** `add` takes only plain arrays and blocks for seconds on a dictionary, so FAISS reads the vectors as a saved index. */
function serialise({ data, rows, dimensions }: Matrix): Buffer {
  const header = Buffer.alloc(HEADER.size);
  header.write('IxFI', HEADER.type);
  header.writeInt32LE(dimensions, HEADER.dimensions);
  header.writeBigInt64LE(BigInt(rows), HEADER.rows);
  header.writeUInt8(1, HEADER.trained);
  header.writeBigUInt64LE(BigInt(data.length), HEADER.numbers);
  return Buffer.concat([header, new Uint8Array(data.buffer, data.byteOffset, data.byteLength)]);
}
