import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MODELS } from '../retrieval/pages';

it('ships the very weights that the manifest lists', () => {
  const { sha256 } = JSON.parse(readFileSync(join(MODELS, 'manifest.json'), 'utf8')) as {
    sha256: Record<string, string>;
  };
  assert.ok('encoder.onnx' in sha256);
  for (const [file, checksum] of Object.entries(sha256)) {
    assert.equal(
      createHash('sha256')
        .update(readFileSync(join(MODELS, file)))
        .digest('hex'),
      checksum,
      file,
    );
  }
});
