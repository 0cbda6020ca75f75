import { LONGEST_INPUT } from '../../src/generation/neural/generatorInput';
import { ABSENT, CHOICES_A_STEP, FIRST_STEP, FORMS, START, SYMBOLS } from '../../src/generation/neural/symbols';
import { FEATURE_SHARE, LONGEST_PASSAGE } from '../../src/retrieval/crossEncoder';
import { FEATURE_VALUES, ROLE, TOKEN_FEATURES } from '../../src/retrieval/encoding/token';
import { SHORTLIST } from '../../src/retrieval/shortlist';
import { RESULT_SIZES } from './resultSize';

/** Everything that training must agree on with the product; `research/training/tickmark/layout.py` reads it. */
export const LAYOUT = {
  features: TOKEN_FEATURES.length,
  feature_values: FEATURE_VALUES,
  roles: ROLE,
  symbols: SYMBOLS,
  start: START,
  absent: ABSENT,
  first_step: FIRST_STEP,
  choices_a_step: CHOICES_A_STEP,
  forms: FORMS,
  result_sizes: RESULT_SIZES,
  longest_input: LONGEST_INPUT,
  longest_passage: LONGEST_PASSAGE,
  shortlist: SHORTLIST,
  feature_share: FEATURE_SHARE,
};
