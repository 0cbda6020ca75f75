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
import { readPeerQuestion } from './peerQuestion';
import { peerChoice, peerTable, type PeerResult } from './peerTable';
import { listed, peerValue, type PeerAnswer } from './peerValue';
import { strangerIn } from './strangers';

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

/** Answers a question about a library: it goes to the companies that it names, and their answers are put together. */
export async function answerAcross(library: Library, question: string, asker: Asker): Promise<Result> {
  const { glossary } = asker;
  if (library.companies.length === 0) throw new Refusal('There is no filing to ask about.');
  const mentions = findCompanies(question, library.companies, glossary);
  const named = [...new Set(mentions.map(({ company }) => company))];
  const companies = named.length > 0 ? named : asker.about?.length ? asker.about : library.companies;
  const subjectOf = async (company: Company, words: string): Promise<Subject> => {
    asker.signal?.throwIfAborted();
    return subjectFor(await library.open(company, asker), words, glossary);
  };

  const isOneFiling = library.companies.length === 1 && companies[0]!.filings.length === 1;
  const stranger = isOneFiling ? undefined : await strangerIn(question, mentions, glossary, companies, subjectOf);
  if (stranger) {
    const names = library.companies.map(({ shortName }) => shortName);
    const held = names.length > MOST_NAMED ? `${names.length} other companies` : listed(names);
    return notFound(question, [`The library has no filings of ${stranger}. It has those of ${held}.`]);
  }
  if (companies.length === 1) {
    const words = isOneFiling ? question : withoutCompanies(question, mentions);
    return { ...(await asker.answer(await subjectOf(companies[0]!, words), words)), question };
  }

  const firsts = named.map((company) => mentions.find((mention) => mention.company === company)!);
  const peerQuestion = readPeerQuestion(
    question,
    mentions.length > 2 && named.length === 2 ? firsts : mentions,
    companies,
    glossary,
  );
  const { sides, relation } = peerQuestion;
  const topic = sides[0]!.question;
  const results: PeerResult[] = [];
  const answers: PeerAnswer[] = [];
  for (const [index, { company, question: words }] of sides.entries()) {
    asker.progress?.(`Asking ${company.shortName}`, index / sides.length);
    const subject = await subjectOf(company, words);
    if (relation === 'beside') results.push({ company, result: await asker.answer(subject, words) });
    else answers.push({ company, answer: await asker.value(subject, words) });
  }
  if (relation === 'beside') return peerTable(question, topic, results);
  if (relation === 'highest' || relation === 'lowest') return peerChoice(question, topic, answers, relation);
  return peerValue(question, peerQuestion, answers);
}
