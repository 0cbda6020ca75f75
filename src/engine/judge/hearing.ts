import { hasFeature } from '../../binding/figures/tally';
import { isExcerpt } from '../../filing/excerpt';
import { linesOf } from '../../financials/lines/lines';
import type { Describe } from '../../financials/model/linear';
import type { Candidate, Generation, GenerationRequest } from '../../generation/generator';
import type { Glossary } from '../../glossary/glossary';
import { isNumerical, isYesOrNo } from '../../query/clauses/clauses';
import type { Word } from '../../text/words';
import { poolByValue, workCandidate, type Pool } from './candidates';
import { checksOn } from './checks';
import type { ConfidenceModel } from './confidence';
import { doubtsAbout } from './doubts';
import { EXPECTATIONS } from './expected/expectations';
import { describeWording, profileOf, type Profile } from './expected/profile';
import { sentenceDoubts } from './sentenceDoubts';
import { absenceIn, beliefsIn, modelsOn, type Remarks, type Signals } from './signals';
import described from './signals.json';
import { isConsolidated } from './sources';
import { hasOperation, Wording } from './wording';

/** One value that was proposed, with the evidence about it. */
export interface Heard {
  pool: Pool;
  /** What its program shows, whichever generator wrote it. */
  checks: Signals;
  /** The checks, and what the generators believe. */
  signals: Signals;
  /** What rules out marking it as answered. */
  doubts: string[];
  remarks: Remarks;
  profile: Profile;
}

/** What the judge weighs: each value that was proposed, and the chance that there is none. */
export interface Hearing {
  /** Which of the weights suit the generators that were asked. */
  stage: keyof ConfidenceModel;
  pools: Heard[];
  absence: Signals;
  wording: Wording;
  /** The question, as the expectations read it. */
  asked: Describe;
  numerical: boolean;
}

/** A belief below this is one that the neural generator itself doubts. */
const FAINT = 0.5;

function isLocal({ generator }: Candidate): boolean {
  return generator === 'formula' || generator === 'neural';
}

/** A model sees one filing, so it has no say where the figure was recast, split or never printed. */
function candidatesOf(generations: Generation[]): Candidate[] {
  const all = generations.flatMap((generation) => generation.candidates);
  const likely = all.find(({ provenance, score }) => provenance && score > 0.5);
  const { recasts = [], splits = [], derived = [] } = likely?.provenance?.() ?? {};
  return recasts.length + splits.length + derived.length > 0 ? all.filter(({ provenance }) => provenance) : all;
}

/** The company's total for a part that the filing never mentions, or a model's faint guess that has none of the words. */
function isBaseless(pool: Pool, { filing }: GenerationRequest, wording: Wording): boolean {
  const [shown] = pool;
  const unexplained = wording.unexplained(shown);
  const absent = unexplained.flatMap(({ word, share }) => (share === 1 ? word : []));
  if (pool.every(({ generator, score }) => generator === 'neural' && score < FAINT))
    return absent.length > 0 && absent.length === unexplained.length;
  // A heavier word may be the company's nickname, and a lighter one only the asker's turn of phrase,
  // unless it names a rate that the figure is not.
  const lacksRate = hasFeature(shown.fit, 'rateLacking');
  const isUnknownPart = ({ stem, weight }: Word): boolean =>
    (weight === 1 || lacksRate) && linesOf(filing).withStem(stem).length === 0;
  return (
    shown.generator === 'formula' &&
    hasOperation(shown, 'lookup') &&
    absent.some(isUnknownPart) &&
    shown.sources.every(isConsolidated)
  );
}

function localStage({ filing }: GenerationRequest, generations: Generation[]): Hearing['stage'] {
  if (generations.length === 1) return 'quick';
  return isExcerpt(filing) ? 'excerpt' : 'together';
}

/** Executes every candidate, rules some out, pools the rest by value and gathers the signals for each pool. */
export function hear(request: GenerationRequest, generations: Generation[], glossary: Glossary): Hearing {
  const { ask } = request.query.clauses;
  const numerical = isNumerical(ask);
  const candidates = numerical ? candidatesOf(generations) : [];
  const pools = poolByValue(
    candidates.flatMap((candidate) => workCandidate(candidate, request, glossary, isYesOrNo(ask)) ?? []),
  );
  const stage = candidates.every(isLocal) ? localStage(request, generations) : 'alone';
  const wording = new Wording(request, glossary);
  const asked = describeWording(request, wording);
  const surprisesAt = EXPECTATIONS.of(asked);
  const heard = (pool: Pool): Heard => {
    // The neural generator was trained on the pages that the judge is fitted on, where it is surer than it should be.
    const isUnconfirmed = pool.every(({ generator }) => generator === 'neural');
    const doubts = [...doubtsAbout(pool[0], request, wording), ...(isUnconfirmed ? [described.against.modelOnly] : [])];
    const remarks = sentenceDoubts(pool[0], request, wording);
    const profile = profileOf(pool[0], request, wording, glossary);
    const checks = {
      ...checksOn(pool[0], request, wording),
      ...surprisesAt(profile),
      ...Object.fromEntries(Object.entries(remarks).map(([signal, remark]) => [signal, remark ? 1 : 0])),
      doubted: Number(doubts.length > 0),
    };
    const signals = {
      ...checks,
      ...(stage !== 'alone' && beliefsIn(pool, pools, generations)),
      ...((stage === 'together' || stage === 'excerpt') && modelsOn(pool, pools, request)),
    };
    return { pool, checks, signals, doubts, remarks, profile };
  };
  return {
    stage,
    pools: pools.filter((pool) => !isBaseless(pool, request, wording)).map(heard),
    absence: absenceIn(request, generations, wording),
    wording,
    asked,
    numerical,
  };
}
