import { gunzipSync } from 'node:zlib';
import { Refusal } from '../../refusal';
import { LIMITS, megabytes } from '../limits';

/** The file inside a gzip archive, or the bytes themselves where they are not one. */
export function unpacked(bytes: Uint8Array): Uint8Array {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS.bytes });
  } catch (error) {
    const reason =
      error instanceof RangeError
        ? `The gzip archive unpacks to more than ${megabytes(LIMITS.bytes)}, which is the limit.`
        : 'The gzip archive is damaged or incomplete. Download it again.';
    throw new Refusal(reason, { cause: error });
  }
}
