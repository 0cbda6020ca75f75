import type { Query } from '../query';
import cues from './cues.json';
import { Phrasing, says } from './phrasing';
import { listedIn, listQueries } from './readList';
import { takeNames, takeSplit } from './readSplit';
import { fallbacksFor, queriesIn, takeFiller, takeMeasure, type Reader } from './readTable';
import type { Ranking, TableShape } from './shape';

const EXTREME = `${cues.least}|${cues.most}`;
const LISTS_FIRST = /(?:,.*,.*:| vs\.? .* vs\.? |^of .*,.* and ).*(?:which|who|what)/i;
const OF_THE_EXTREME = new RegExp(
  String.raw`^(?:what|how much)\b.* (?:of|for|did|at|in|from) (?:the|its|their) (?:\w+est|best|worst|top) (?:${Object.values(cues.axes).join('|')})\b`,
  'i',
);
const WHICH_PERIOD = String.raw`(?:in )?(?:which|what)(?: of)?(?: the)?(?: fiscal)?(?: year| quarter|(?= (?:(?:fy ?)?\d\d|q\d|last|past)))|(?<=(?:best|worst|\west|peak) (?:\w+ ){0,2})(?<!(?:this|last|the|fiscal|first|second|third|fourth|per|prior) )(?:year|quarter)(?![ -](?:over|on|end|to))|when`;
const LEFT_OUT = String.raw`(?:outside(?: of)?|ex-|ex(?= )|excluding|other than|besides|apart from|leaving(?: out)?|after(?! tax))(?: the)? ?([\w.&'’]+(?: (?:and )?(?!in |for |by |aside|what|which)[\w.&'’]+){0,2})(?: aside)?`;

function takeRanking(phrasing: Phrasing): (Ranking & Pick<TableShape, 'measure'>) | undefined {
  const without = phrasing.take(LEFT_OUT)?.[1];
  const placed = Object.entries(cues.place).find(([, cue]) => phrasing.has(cue));
  const placeWords = placed ? phrasing.take(placed[1])![0] : '';
  // A question that only mentions the largest in passing asks with its last such word.
  const extreme = phrasing.findLast(`(?!more than)(?:${EXTREME})`)?.[0] ?? /\w+est$/.exec(placeWords)?.[0];
  const isRelative = /fast|slow|quick|steep/i.test(extreme ?? '');
  phrasing.take(`(?:the |next )*(?:${EXTREME})`);
  const isDrain = phrasing.take(cues.drain) !== undefined;
  const moved = takeMeasure(phrasing);
  const { direction } = moved;
  if (!extreme && !placed && !isDrain && direction === undefined && !/\b(?:rank|sort|order)/i.test(phrasing.text))
    return undefined;
  const measure = isRelative && moved.measure !== 'share' ? 'growth' : moved.measure;
  const isLeast = says(extreme ?? '', cues.least);
  const wants = isLeast !== ((direction === -1 || isDrain) && !/^wors/i.test(extreme ?? '')) ? 'least' : 'most';
  const place = placed && !without ? Number(placed[0]) : undefined;
  return {
    wants,
    measure,
    eitherMeasure: moved.eitherMeasure && !isRelative,
    without,
    place,
    ...(!isLeast && { direction }),
  };
}

/** The things that a question sets against each other, where it lists them. */
function optionsIn({ text, rest }: Phrasing, names: string[], hasOptions: boolean, reader: Reader): string[] {
  if (names.length > 1) return names.map((name) => `${name} ${reader.words().gistOf(rest, reader.glossary)}`);
  if (!hasOptions && !LISTS_FIRST.test(text)) return [];
  const phrasing = new Phrasing(text, reader.glossary);
  takeRanking(phrasing);
  phrasing.take('which|who|whose|what');
  return listedIn(phrasing, reader);
}

/** "Which segment grew fastest?", "biggest expense line", "R&D or SG&A: which is higher?", "when was it lowest?" */
export function readChoice(text: string, whole: Query, reader: Reader): TableShape | undefined {
  const phrasing = new Phrasing(text, reader.glossary);
  const extreme = phrasing.findLast(`(?:\\w+-)?(?:${EXTREME})`)?.[0];
  const asValue = OF_THE_EXTREME.test(text);
  const hasOptions =
    extreme !== undefined &&
    / or (?!lower|smaller|fewer|less|decreas|fall|down|loss|not?\b)/i.test(text) &&
    !/\b(?:higher|more) or\b/i.test(text);
  const period = phrasing.take(WHICH_PERIOD);
  const names = takeNames(phrasing);
  const split = period ? undefined : takeSplit(phrasing, true);
  const taken = takeRanking(phrasing);
  if (!taken) return undefined;
  const { measure, ...ranking } = { ...taken, asValue };
  const options = period ? [] : optionsIn(phrasing, split ? [] : names, hasOptions, reader);
  const common = { kind: 'table', ranking } as const;
  if (options.length > 1)
    return {
      ...common,
      queries: listQueries(
        options,
        { ...whole, periods: whole.periods.slice(measure === 'level' ? -1 : -2) },
        measure,
        reader,
      ),
      measure: 'level',
    };
  takeFiller(phrasing);
  const [first, ...fallbacks] = [...queriesIn(phrasing, reader).slice(0, 1), ...fallbacksFor(phrasing, whole, reader)];
  if (period)
    return {
      ...common,
      queries: listQueries(
        [reader.words().gistOf(phrasing.rest, reader.glossary) || first!.topic],
        { ...whole, isChange: false },
        measure,
        reader,
      ),
      measure: 'level',
      trend: true,
      quarterly: /quarter/i.test(period[0]),
    };
  return { ...common, queries: [first!], fallbacks, split: { words: '', ...split, names }, measure };
}
