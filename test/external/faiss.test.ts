import assert from 'node:assert/strict';
import { openVectorIndex } from '../../src/inference/vectorIndex';
import { itSearchesExactly } from '../inference/vectorIndexContract';

describe('The FAISS index', () => {
  itSearchesExactly(async (matrix) => {
    const index = await openVectorIndex(matrix);
    assert.equal(index.name, 'FAISS IndexFlatIP', 'faiss-node has no binary: scripts/buildFaiss.sh compiles one.');
    return index;
  });
});
