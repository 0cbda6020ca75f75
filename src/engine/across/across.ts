import type { Glossary } from '../../glossary/glossary';
import type { Company } from '../../library/company';
import type { Library } from '../../library/library';
import type { Subject } from '../../library/subject';
import { Refusal } from '../../refusal';
import type { Task } from '../../task';
import type { Answer } from '../answer';
import { notFound } from '../notFound';
import type { Result } from '../result';
import { subjectFor } from './anchor';
import { findCompanies, withoutCompanies } from './mentions';
import { readPeerQuestion, type PeerQuestion } from './peerQuestion';
import { peerChoice, peerTable, type PeerResult } from './peerTable';
import { listed, peerValue } from './peerValue';
import { isAbout, strangersIn } from './strangers';

/** How a question is put to one company. */
export interface Asker extends Task {
  glossary: Glossary;
  /** In whichever shape the question calls for. */
  answer(subject: Subject, question: string): Promise<Result>;
  /** With one value. */
  value(subject: Subject, question: string): Promise<Answer>;
  /** Whom a question is about if it names no company, such as those of the answer before. By default, all. */
  about?: Company[];
}

const MOST_NAMED = 8;

async function askEach(library: Library, { sides, relation }: PeerQuestion, asker: Asker): Promise<PeerResult[]> {
  const results: PeerResult[] = [];
  for (const [index, { company, question }] of sides.entries()) {
    asker.signal?.throwIfAborted();
    if (sides.length > 1) asker.progress?.(`Asking ${company.shortName}`, index / sides.length);
    const subject = subjectFor(await library.open(company, asker), question, asker.glossary);
    const result = await (relation === 'beside' ? asker.answer(subject, question) : asker.value(subject, question));
    results.push({ company, result });
  }
  return results;
}

function combined(question: string, peerQuestion: PeerQuestion, results: PeerResult[]): Result {
  const { relation, sides } = peerQuestion;
  const topic = sides[0]!.question;
  if (results.length === 1) return { ...results[0]!.result, question };
  if (relation === 'beside') return peerTable(question, topic, results);
  const answers = results.flatMap(({ company, result }) =>
    result.kind === 'value' ? { company, answer: result } : [],
  );
  const isChoice = relation === 'highest' || relation === 'lowest';
  return isChoice ? peerChoice(question, topic, answers, relation) : peerValue(question, peerQuestion, answers);
}

function notInLibrary(name: string, { companies }: Library): string {
  const held =
    companies.length > MOST_NAMED
      ? `${companies.length} companies`
      : listed(companies.map(({ shortName }) => shortName));
  return `Nothing was found for ${name}. The library has the filings of ${held}.`;
}

/** Answers a question about a library: it goes to the companies that it names, and their answers are put together. */
export async function answerAcross(library: Library, question: string, asker: Asker): Promise<Result> {
  const { glossary } = asker;
  const [first, second] = library.companies;
  if (!first) throw new Refusal('There is no filing to ask about.');
  if (!second && first.filings.length === 1) {
    return asker.answer({ filing: await library.load(first.filings[0]!.id, asker) }, question);
  }
  const mentions = findCompanies(question, library.companies, glossary);
  const named = [...new Set(mentions.map(({ company }) => company))];
  const companies = named.length > 0 ? named : asker.about?.length ? asker.about : library.companies;
  const peerQuestion: PeerQuestion =
    companies.length > 1
      ? readPeerQuestion(question, mentions, companies, glossary)
      : { sides: [{ company: companies[0]!, question: withoutCompanies(question, mentions) }], relation: 'beside' };
  const results = await askEach(library, peerQuestion, asker);

  const strangers = strangersIn(question, mentions, glossary);
  const unknown = strangers.find((name) => !results.some(({ result }) => isAbout(name, result)));
  if (unknown) {
    const reasons = results.length === 1 && results[0]!.result.status === 'not-found' ? results[0]!.result.notes : [];
    return notFound(question, [notInLibrary(unknown, library), ...reasons]);
  }
  // "Sam's Club's sales" names no company, but only one has an answer.
  const isOwn = ({ result }: PeerResult): boolean => strangers.every((name) => isAbout(name, result));
  const owners = named.length === 0 && peerQuestion.relation === 'beside' ? results.filter(isOwn) : results;
  return combined(question, peerQuestion, owners.length > 0 ? owners : results);
}
