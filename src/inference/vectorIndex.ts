import { openFaissIndex } from './vectorIndexFaiss';
import { openMatMulIndex } from './vectorIndexMatMul';

/** Vectors of one length, row after row. */
export interface Matrix {
  data: Float32Array;
  rows: number;
  dimensions: number;
}

export interface Neighbour {
  row: number;
  /** The inner product with the query. */
  score: number;
}

/** Exact search by inner product. */
export interface VectorIndex {
  /** For the log. */
  name: string;
  /** The `count` best rows, best first, or all of them when there are fewer. */
  search(query: Float32Array, count: number): Promise<Neighbour[]>;
}

/** FAISS where its binary is installed, and otherwise the same search through ONNX Runtime. */
export async function openVectorIndex(matrix: Matrix): Promise<VectorIndex> {
  return (await openFaissIndex(matrix)) ?? openMatMulIndex(matrix);
}

export function matrixOf(vectors: readonly Float32Array[], dimensions: number): Matrix {
  const data = new Float32Array(vectors.length * dimensions);
  vectors.forEach((vector, row) => data.set(vector, row * dimensions));
  return { data, rows: vectors.length, dimensions };
}
