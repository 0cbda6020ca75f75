import type { Fact, Filing } from '../../src/filing/filing';
import type { Glossary } from '../../src/glossary/glossary';
import type { Random } from '../datasets/random';
import written from './questions.json';

/** A question with a test for the sentences that answer it. Without one, the filing does not address it. */
export interface PassageExample {
  question: string;
  answers?: (fact: Fact) => boolean;
}

const MOVED =
  /^(?:• ?)?(?:(?:In|For|During) [^,]{4,50}, )?(?:Our |The Company['’]s |Total |Consolidated )?([A-Za-z][A-Za-z&,'’ -]{3,60}?) (?:for |in |of \$|during )?(?:the [\w ,]{5,45}|(?:fiscal )?20\d\d |[\d.,]+ \w+ )?(increased|grew|rose|decreased|declined|fell)\b/;
const CAUSE = /\b(?:due (?:\w+ )?to|driven|result of|reflect|attributable)/;
const UNNAMED = /^(?:this|these|that|it|they|we|which|as|the (?:in|de)crease|excluding)\b/i;
const NAMES_A_FILING = 8;
const ROWS_A_FILING = 14;
const REASONS_A_FILING = 40;

/** The questions that any filing may be asked, labelled by a pattern that an answering sentence fits. */
function topicExamples({ facts }: Filing, random: Random): PassageExample[] {
  return written.topics.flatMap(({ wordings, evidence, silentWithout }) => {
    const pattern = new RegExp(evidence);
    const answers = ({ text }: Fact): boolean => pattern.test(text);
    const isAnswered = facts.some(answers);
    const questions = isAnswered || silentWithout ? random.shuffled(wordings).slice(0, isAnswered ? 2 : 1) : [];
    return questions.map((question) => ({ question, ...(isAnswered && { answers }) }));
  });
}

function nameExamples({ text, company = '' }: Filing, random: Random): PassageExample[] {
  const names = random.shuffled(written.names.filter((name) => !company.toLowerCase().includes(name.toLowerCase())));
  return names.flatMap((name, at): PassageExample | [] => {
    if (text.includes(name)) {
      return { question: written.aboutName[0]!.replace('{name}', name), answers: (fact) => fact.text.includes(name) };
    }
    return at < NAMES_A_FILING ? { question: random.pick(written.aboutName)!.replace('{name}', name) } : [];
  });
}

/** Questions about a table's row, which any fact that has the row's label answers. */
function rowExamples({ facts }: Filing, random: Random): PassageExample[] {
  const labels = new Set(
    facts.flatMap(({ row }) => (row && /^[a-z]+( [a-z]+){1,4}$/i.test(row.label) ? row.label.toLowerCase() : [])),
  );
  return random
    .shuffled([...labels])
    .slice(0, ROWS_A_FILING)
    .map((label) => ({
      question: random.pick(written.aboutRow)!.replace('{label}', label),
      answers: ({ text, figures }) => figures.length > 0 && text.toLowerCase().includes(label),
    }));
}

/** "Why did X rise?", from each sentence that says so first. A later one on the same X is about a part of the company. */
function reasonExamples({ facts, period }: Filing, glossary: Glossary, random: Random): PassageExample[] {
  const seen = new Set<string>();
  const examples = facts.flatMap((fact, at): PassageExample | [] => {
    const [, moved = '', verb = ''] = (!fact.row && MOVED.exec(fact.text)) || [];
    const cause = [fact, facts[at + 1]].find((each) => each && CAUSE.test(each.text));
    if (!moved || !cause || UNNAMED.test(moved)) return [];
    const heading = fact.section.at(-1) ?? '';
    const isPart =
      heading.length < 40 && glossary.findInQuestion(heading).length === 0 && seen.has(moved.toLowerCase());
    const term = glossary.lookup(moved);
    const name = term && random.chance(0.6) ? random.pick([term.term, ...(term.aliases ?? [])]) : moved.toLowerCase();
    const key = `${isPart ? heading : ''}${moved.toLowerCase()}`;
    if (seen.has(key)) return [];
    seen.add(key);
    const [move = '', movement = ''] = random.pick(written.moves[/^[igr]/.test(verb) ? 'up' : 'down'])!;
    const question = random
      .pick(written.why)!
      .replace('{subject}', isPart ? `${heading} ${name}` : name)
      .replace('{move}', move)
      .replace('{movement}', movement)
      .replace(
        '{when}',
        period && random.chance(0.6) ? ` in ${random.pick(['FY', 'fiscal ', ''])}${period.fiscalYear}` : '',
      );
    return { question, answers: ({ text }) => text === cause.text || text === fact.text };
  });
  return random.shuffled(examples).slice(0, REASONS_A_FILING);
}

export function passageExamples(filing: Filing, glossary: Glossary, random: Random): PassageExample[] {
  return [
    ...topicExamples(filing, random),
    ...nameExamples(filing, random),
    ...rowExamples(filing, random),
    ...reasonExamples(filing, glossary, random),
  ];
}
