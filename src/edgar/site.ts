import { setTimeout as pause } from 'node:timers/promises';
import type { z } from 'zod';
import { download, DownloadFailure } from '../files/download';
import { LIMITS } from '../filing/limits';
import { Refusal } from '../refusal';

export interface SiteOptions {
  /** The user's name and email address, which the SEC requires of every request. */
  contact: string;
  /** Stands in for both of the SEC's hosts. */
  address?: string;
  /** Milliseconds to wait before each further try. */
  retryPauses?: number[];
  signal?: AbortSignal;
}

type Host = 'www' | 'data';

/** The SEC allows ten requests a second. */
const BETWEEN_REQUESTS = 125;
const RETRY_PAUSES = [1000, 3000, 8000];
const SILENT_SECONDS = 60;
const EMAIL = /[^\s@]+@[^\s@]+\.[^\s@]+/;
/** The pages that the SEC sends in place of a file are short. */
const LONGEST_NOTICE = 20_000;
const TURNED_AWAY = /Undeclared Automated Tool|Request Rate Threshold Exceeded/i;
const THROTTLED =
  'The SEC is turning requests away: there were too many from this network, or it does not accept the contact. ' +
  'Wait ten minutes, since asking sooner prolongs the block. What was fetched is kept.';

/** The contact as a header can carry it. */
export function checkContact(contact: string): string {
  const plain = contact
    .normalize('NFKD')
    .replace(/\s+/g, ' ')
    .replace(/[^ -~]/g, '')
    .trim();
  if (!EMAIL.test(plain))
    throw new Refusal('The SEC requires a name and an email address, such as "Sam Lee sam@example.com".');
  return plain;
}

function baseOf(address: string): URL {
  const base = URL.canParse(address) ? new URL(address.replace(/\/*$/, '/')) : undefined;
  if (!base || !/^https?:$/.test(base.protocol))
    throw new Refusal('The address for EDGAR must start with http:// or https://.');
  return base;
}

/** The SEC's site, asked one request at a time and no faster than it allows. */
export class Site {
  private readonly headers: Record<string, string>;
  private readonly base?: URL;
  private lastAsked = -Infinity;

  constructor(private readonly options: SiteOptions) {
    this.headers = { 'user-agent': checkContact(options.contact) };
    if (options.address) this.base = baseOf(options.address);
  }

  /** A file, or undefined when the site has none of that name. A fault of the server or the connection is tried again. */
  async file(host: Host, path: string): Promise<Buffer | undefined> {
    const { signal, retryPauses = RETRY_PAUSES } = this.options;
    const address = new URL(path, this.base ?? `https://${host}.sec.gov/`);
    for (let tries = 0; ; tries++) {
      try {
        return await this.once(address);
      } catch (error) {
        if (!(error instanceof DownloadFailure)) throw error;
        const { status = 500 } = error;
        if (status === 404) return undefined;
        if (status === 403 || status === 429) throw new Refusal(THROTTLED);
        if (status < 500 || tries === retryPauses.length) throw error;
        await pause(retryPauses[tries], undefined, { signal });
      }
    }
  }

  async json<Shape>(host: Host, path: string, shape: z.ZodType<Shape>): Promise<Shape | undefined> {
    const bytes = await this.file(host, path);
    try {
      return bytes && shape.parse(JSON.parse(bytes.toString()));
    } catch (cause) {
      throw new DownloadFailure(
        `EDGAR's ${path} is not in the expected form. A proxy or a sign-in may be in the way.`,
        200,
        { cause },
      );
    }
  }

  private async once(address: URL): Promise<Buffer> {
    const { signal } = this.options;
    await pause(Math.max(0, this.lastAsked + BETWEEN_REQUESTS - performance.now()), undefined, { signal });
    this.lastAsked = performance.now();
    const options = { bytes: LIMITS.bytes, silentSeconds: SILENT_SECONDS, headers: this.headers, pages: true };
    const bytes = Buffer.from(await download(address, options, { signal }));
    if (bytes.length < LONGEST_NOTICE && TURNED_AWAY.test(bytes.toString())) throw new Refusal(THROTTLED);
    if (bytes.length === 0) throw new DownloadFailure(`${address.host} sent an empty file.`);
    return bytes;
  }
}
