import assert from 'node:assert/strict';
import fc from 'fast-check';
import { matrixOf, type Matrix, type VectorIndex } from '../../src/inference/vectorIndex';

const vector = (...values: number[]): Float32Array => Float32Array.from(values);
const AXES = matrixOf([vector(1, 0, 0), vector(0, 1, 0), vector(0, 0, 1)], 3);

/** What every vector index must do. */
export function itSearchesExactly(open: (matrix: Matrix) => Promise<VectorIndex>): void {
  it('gives the best rows first, with their inner products', async () => {
    const index = await open(AXES);
    assert.deepEqual(await index.search(vector(0.25, -1, 0.5), 2), [
      { row: 2, score: 0.5 },
      { row: 0, score: 0.25 },
    ]);
  });

  it('gives every row once when asked for more than it holds', async () => {
    const found = await (await open(AXES)).search(vector(3, 2, 1), 10);
    assert.deepEqual(
      found.map(({ row }) => row),
      [0, 1, 2],
    );
  });

  it('finds nothing in an empty index', async () => {
    assert.deepEqual(await (await open(matrixOf([], 3))).search(vector(1, 0, 0), 3), []);
  });

  it('agrees with a plain loop', async () => {
    const width = 24;
    // Whole numbers make every product exact, whatever order a library adds them in.
    const anyVector = fc.array(fc.integer({ min: -50, max: 50 }), { minLength: width, maxLength: width });
    const anyRows = fc.array(anyVector, { minLength: 1, maxLength: 200, size: 'max' });
    const agrees = fc.asyncProperty(anyRows, anyVector, async (rows, query) => {
      const products = rows.map((row) => row.reduce((sum, value, at) => sum + value * query[at]!, 0));
      const vectors = rows.map((row) => vector(...row));
      const found = await (await open(matrixOf(vectors, width))).search(vector(...query), 3);
      const best = products.toSorted((a, b) => b - a).slice(0, 3);
      assert.deepEqual(
        found.map(({ row, score }) => [products[row], score + 0]),
        best.map((product) => [product, product]),
      );
    });
    await fc.assert(agrees, { seed: 1, numRuns: 15 });
  });
}
