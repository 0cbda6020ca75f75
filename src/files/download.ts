import { Refusal } from '../refusal';
import type { Task } from '../task';

const MEGABYTE = 1024 * 1024;

/** A download that the server turned down, with its `status`, or that the connection let down. */
export class DownloadFailure extends Refusal {
  constructor(
    message: string,
    readonly status?: number,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export interface DownloadOptions {
  bytes: number;
  /** How long the server may stay silent. */
  silentSeconds: number;
  headers?: Record<string, string>;
  /** The file may be a web page, which otherwise is taken for a proxy's. */
  pages?: boolean;
}

/** The whole file, or a `Refusal` that says what went wrong. */
export async function download(
  address: URL,
  options: DownloadOptions,
  { signal, progress }: Task = {},
): Promise<Uint8Array> {
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), options.silentSeconds * 1000);
  try {
    const response = await fetch(address, {
      headers: options.headers,
      signal: AbortSignal.any(signal ? [signal, silence.signal] : [silence.signal]),
    });
    if (!response.ok || !response.body)
      throw new DownloadFailure(`${address.host} answered ${response.status} ${response.statusText}.`, response.status);
    if (!options.pages && response.headers.get('content-type')?.startsWith('text/html')) {
      throw new Refusal(`${address.host} sent a web page and not the file. A proxy or a sign-in may be in the way.`);
    }
    const total = Number(response.headers.get('content-length'));
    const chunks: Uint8Array[] = [];
    let received = 0;
    for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
      timer.refresh();
      chunks.push(chunk);
      received += chunk.length;
      if (Math.max(received, total) > options.bytes)
        throw new Refusal(`The file is over ${options.bytes / MEGABYTE} MB.`);
      // A compressed reply states its compressed length.
      progress?.(`${(received / MEGABYTE).toFixed(1)} MB`, total > 0 ? Math.min(1, received / total) : undefined);
    }
    return Buffer.concat(chunks);
  } catch (cause) {
    signal?.throwIfAborted();
    if (cause instanceof Refusal) throw cause;
    if (silence.signal.aborted)
      throw new DownloadFailure(`${address.host} sent nothing for ${options.silentSeconds} seconds.`);
    throw new DownloadFailure(`The connection to ${address.host} failed or was cut off.`, undefined, { cause });
  } finally {
    clearTimeout(timer);
    // Closes a reply that was refused before it had been read.
    silence.abort();
  }
}
