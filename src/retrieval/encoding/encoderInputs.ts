import { wordInputs } from '../../inference/batch';
import type { Inputs } from '../../inference/model';
import type { Vocabulary } from '../../inference/vocabulary';
import { TOKEN_FEATURES, type Segment, type Token } from './token';

export function featureValues({ features }: Token): number[] {
  return TOKEN_FEATURES.map((name) => features[name] ?? 0);
}

/** The tensors that the cross-encoder and the generator's encoder both take. */
export function encoderInputs(sequences: Segment[], vocabulary: Vocabulary): Inputs {
  const { words, mask } = wordInputs(
    sequences.map((tokens) => tokens.map((token) => token.id)),
    vocabulary,
  );
  const length = mask.data.length / sequences.length;
  const features = new Int32Array(mask.data.length * TOKEN_FEATURES.length);
  sequences.forEach((tokens, row) => features.set(tokens.flatMap(featureValues), row * length * TOKEN_FEATURES.length));
  return { words, mask, features: { data: features, dims: [...mask.dims, TOKEN_FEATURES.length] } };
}
