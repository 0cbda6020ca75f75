import { FEATURE_VALUES, ROLE, TOKEN_FEATURES } from '../encoding/token';
import { LONGEST_INPUT } from '../generation/neural/generatorInput';
import { RESULT_SIZES } from './resultSize';
import { ABSENT, CHOICES_A_STEP, FIRST_STEP, FORMS, START, SYMBOLS } from '../generation/neural/symbols';
import { FEATURE_SHARE, LONGEST_PASSAGE } from '../retrieval/crossEncoder';
import { SHORTLIST } from '../retrieval/shortlist';

/** Everything that training must agree on with the product; `training/tickmark/layout.py` reads it. */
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
