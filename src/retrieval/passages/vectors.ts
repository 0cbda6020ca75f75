import type { Filing } from '../../filing/filing';
import { innerProduct, type Embedder } from '../../inference/embedder';
import { bytesOf, hashOf, vectorsIn, type StoredVectors } from '../../inference/vectorFile';
import { runsOf, type Run } from './runs';

/** Runs embedded at a time in the background, which is the longest that a question waits for the model. */
const IN_BACKGROUND = 8;
const EMBEDDED_HEADING = 100;

/** Keeps bytes under a name between runs, or fails to without a word. */
export interface VectorStore {
  recall(name: string): Promise<Buffer | undefined>;
  remember(name: string, bytes: Buffer): Promise<unknown>;
}

function textOf({ heading, text }: Run): string {
  return `${heading.slice(0, EMBEDDED_HEADING)}: ${text}`;
}

/** The embeddings of one filing's runs. It fills in the background. */
export class RunVectors {
  private readonly hashes: Map<Run, string>;
  private filling?: Promise<void>;

  private constructor(
    private readonly filing: Filing,
    private readonly embedder: Embedder,
    private readonly stored: StoredVectors,
    private readonly store?: VectorStore,
  ) {
    this.hashes = new Map(runsOf(filing).all.map((run) => [run, hashOf(textOf(run))]));
  }

  static async open(filing: Filing, embedder: Embedder, store?: VectorStore): Promise<RunVectors> {
    return new RunVectors(filing, embedder, vectorsIn(await store?.recall(filing.id), embedder), store);
  }

  /** The runs that are nearest in meaning to a question, once every run is embedded. */
  nearest(question: Float32Array, count: number): Run[] {
    const runs = [...this.hashes.keys()];
    if (!runs.every((run) => this.of(run))) return [];
    const likeness = new Map(runs.map((run) => [run, innerProduct(this.of(run)!, question)]));
    return runs.sort((a, b) => likeness.get(b)! - likeness.get(a)!).slice(0, count);
  }

  private of(run: Run): Float32Array | undefined {
    return this.stored.get(this.hashes.get(run)!);
  }

  private async add(runs: Run[], signal?: AbortSignal): Promise<void> {
    const vectors = await this.embedder.embed(runs.map(textOf), signal);
    runs.forEach((run, at) => this.stored.set(this.hashes.get(run)!, vectors[at]!));
  }

  /** Embeds every run, a few at a time. */
  fill(signal?: AbortSignal): Promise<void> {
    const fill = async (): Promise<void> => {
      const missing = [...this.hashes.keys()]
        .filter((run) => !this.of(run))
        .sort((a, b) => a.text.length - b.text.length);
      for (let from = 0; from < missing.length; from += IN_BACKGROUND) {
        await this.add(missing.slice(from, from + IN_BACKGROUND), signal);
      }
      if (missing.length > 0) await this.save();
    };
    return (this.filling ??= fill().finally(() => (this.filling = undefined)));
  }

  private async save(): Promise<void> {
    const current = new Set(this.hashes.values());
    const kept = new Map([...this.stored].filter(([hash]) => current.has(hash)));
    await this.store?.remember(this.filing.id, bytesOf(kept, this.embedder));
  }
}
