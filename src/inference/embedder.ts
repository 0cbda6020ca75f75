export interface Embedder {
  /** Identifies the weights, so that stored vectors are never compared with another model's. */
  id: string;
  dimensions: number;
  /** One L2-normalised vector for each text. */
  embed(texts: string[], signal?: AbortSignal): Promise<Float32Array[]>;
}

export function innerProduct(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at]! * b[at]!;
  return sum;
}
