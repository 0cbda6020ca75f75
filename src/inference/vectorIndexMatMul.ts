import { loadRuntime } from './runtime';
import type { Matrix, Neighbour, VectorIndex } from './vectorIndex';

/**
 * An ONNX graph with no weights, which therefore needs no models folder. `onnx.parser.parse_model` makes it from:
 *
 *     <ir_version: 8, opset_import: ["" : 13]>
 *     search (float[rows, width] vectors, float[width] query, int64[1] count) => (float[k] scores, int64[k] rows) {
 *       products = MatMul(vectors, query)
 *       scores, rows = TopK(products, count)
 *     }
 */
const GRAPH = [
  'CAg61gEKJAoHdmVjdG9ycwoFcXVlcnkSCHByb2R1Y3RzIgZNYXRNdWw6AAonCghwcm9kdWN0cwoFY291bnQSBnNjb3JlcxIEcm93cyIEVG9wSz',
  'oAEgZzZWFyY2haIgoHdmVjdG9ycxIXChUIARIRCgYSBHJvd3MKBxIFd2lkdGhaGAoFcXVlcnkSDwoNCAESCQoHEgV3aWR0aFoTCgVjb3VudBIK',
  'CggIBxIECgIIAWIVCgZzY29yZXMSCwoJCAESBQoDEgFrYhMKBHJvd3MSCwoJCAcSBQoDEgFrQgQKABAN',
].join('');

export async function openMatMulIndex({ data, rows, dimensions }: Matrix): Promise<VectorIndex> {
  const { InferenceSession, Tensor } = await loadRuntime();
  const session = await InferenceSession.create(Buffer.from(GRAPH, 'base64'), {
    executionProviders: ['cpu'],
    // One product of a matrix and a vector is bound by memory, so a pool of threads would only cost.
    intraOpNumThreads: 1,
  });
  const vectors = new Tensor('float32', data, [rows, dimensions]);
  return {
    name: 'ONNX Runtime MatMul',
    async search(query, count): Promise<Neighbour[]> {
      const wanted = Math.min(count, rows);
      if (wanted === 0) return [];
      const best = await session.run({
        vectors,
        query: new Tensor('float32', query, [dimensions]),
        count: new Tensor('int64', [wanted], [1]),
      });
      const scores = best.scores!.data as Float32Array;
      return Array.from(best.rows!.data as BigInt64Array, (row, rank) => ({ row: Number(row), score: scores[rank]! }));
    },
  };
}
