export interface Embedder {
  /** Identifies the weights, so that stored vectors are never compared with another model's. */
  id: string;
  dimensions: number;
  /** One L2-normalised vector for each text. */
  embed(texts: string[], signal?: AbortSignal): Promise<Float32Array[]>;
}
