/** Asks the engine for the facts that a lesson states, so that no lesson can teach a wrong value unnoticed. */
import type { Genus } from '../../engine/calls/genus';
import type { GraphResult, Vertex } from '../../engine/calls/graphs';
import type { Period } from '../../engine/calls/heaps';
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';
import { GrundyError, isAboutInput } from '../../engine/error';
import { byName } from '../../text/game-names';
import { reasonOf, textOf } from '../../text/message';
import { pattern } from '../../text/patterns';
import { eitherOf, fault, say, type Complaint } from '../../text/say';
import { parseNames } from '../graph/names';
import type { Fact } from './lesson';
import { VALUE_ASKERS } from './value-facts';

const MOST_FACTS = 200;
const MOST_VALUES = 200;

/** An answer with words in it: a check claims the `plain` one in every language, and a gap shows the other. */
interface Worded {
  plain: string;
  shown: string;
}

type Asker = (
  subject: string,
  engine: Engine,
  options: CallOptions,
) => Promise<Worded | string | number | undefined>;

function refuse(complaint: Complaint): never {
  throw new GrundyError({ code: 'unsupported', ...complaint });
}

function unreadable(example: string): never {
  refuse(
    fault('fact-values-unreadable', 'Write it like “{example}”, up to {most}.', {
      example,
      most: MOST_VALUES,
    }),
  );
}

const proved = <Found extends Period>(found: Found): Found =>
  found.status === 'proved' ? found : refuse(fault('fact-unproved', 'This rule has no proved period.'));

const none = (): Worded => ({ plain: 'none', shown: say('none') });

function rowIn(subject: string, example: string): { rule: string; count: number } {
  const [, rule, last] = /^(.*) to (\d+)$/.exec(subject) ?? [];
  if (!rule || Number(last) > MOST_VALUES) unreadable(example);
  return { rule, count: Number(last) + 1 };
}

function symbolsOf(genera: Genus[]): Worded {
  const plain = genera.map(({ symbol }) => symbol).join(' ');
  const raised = (sign: string): string => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(sign)] ?? (sign === ',' ? '\u00a0' : '');
  return { plain, shown: plain.replace(/\^\S+/g, (exponents) => Array.from(exponents, raised).join('')) };
}

const linesOf = (edges: string): string => edges.replaceAll(' / ', '\n');

const listed = ({ vertices }: GraphResult, label: (vertex: Vertex) => string | number): string =>
  vertices
    .map((vertex) => `${vertex.name}=${label(vertex)}`)
    .sort()
    .join(', ');

/** Whether a guess agrees with a game while each of its letters runs from 0 to a last number. */
const guessOf =
  (kind: 'condition' | 'formula'): Asker =>
  async (subject, engine, options) => {
    const [, guess, rule, last] = /^(.*?) for (.*) to (\d+)$/.exec(subject) ?? [];
    if (!guess || !rule || Number(last) > MOST_VALUES) unreadable('condition n = 0 for nim to 10');
    const { letters } = await engine.call('describeTable', { rule }, options);
    const region = { rule, size: letters.map(() => Number(last) + 1) };
    const args = kind === 'formula' ? { ...region, formula: guess } : { ...region, condition: guess };
    const { counterexample, said } = await engine.call('testGuess', args, options);
    const plain = counterexample ? `false at ${counterexample.at.join(', ')}` : 'true';
    return { plain, shown: textOf(said.verdict) };
  };

const ASKERS: Record<string, Asker> = {
  ...VALUE_ASKERS,
  'remote-star': async (position, engine, options) =>
    (await engine.call('weightWorking', { position }, options)).order,
  outcome: async (position, engine, options) => (await engine.outcome(position, options)).outcome,
  misere: async (position, engine, options) =>
    (await engine.evaluate(position, { ...options, misere: true })).outcome,
  async moves(position, engine, options) {
    const moves = (await engine.winningMoves(position, options)).map(({ to }) => byName(to)).sort();
    return moves.length > 0 ? { plain: moves.join(' or '), shown: eitherOf(moves) } : none();
  },
  compare(games, engine, options) {
    const [a = '', b = '0'] = games.split(' with ');
    return engine.compare(a, b, options);
  },
  async values(subject, engine, options) {
    const { rule, count } = rowIn(subject, 'values kayles to 10');
    return (await engine.values(rule, count, options)).join(' ');
  },
  genus: async (position, engine, options) => symbolsOf([await engine.genus(position, options)]),
  async genera(subject, engine, options) {
    const row = { ...rowIn(subject, 'genera kayles to 10'), from: 0 };
    const { genera } = await engine.call('genusRow', row, options);
    return genera.length === row.count ? symbolsOf(genera) : undefined;
  },
  async tameness(position, engine, options) {
    const { tame } = await engine.genus(position, options);
    return tame ? { plain: 'tame', shown: say('tame') } : { plain: 'wild', shown: say('wild') };
  },
  async 'first-wild'(rule, engine, options) {
    const row = { rule, from: 0, count: MOST_VALUES, untilWild: true };
    const { alwaysTame, firstWild } = await engine.call('genusRow', row, options);
    return alwaysTame ? none() : firstWild;
  },
  'nim-product': async (factors, engine, options) =>
    (await engine.call('nimProductWorking', { factors }, options)).product,
  period: async (rule, engine, options) => proved(await engine.period(rule, options)).period,
  preperiod: async (rule, engine, options) => proved(await engine.period(rule, options)).preperiod,
  saltus: async (rule, engine, options) => proved(await engine.period(rule, options)).saltus,
  async 'p-positions'(rule, engine, options) {
    const { pPositions } = proved(await engine.call('periodDetails', { rule }, options));
    return pPositions && { plain: pPositions.words, shown: textOf(pPositions.said.words) };
  },
  async pattern(sequence, engine, options) {
    const { kind, preperiod = 0, period = 0, saltus } = await engine.classify(sequence, options);
    const rise = saltus ? `, saltus ${saltus}` : '';
    if (!kind) return none();
    const plain = `${kind}, preperiod ${preperiod}, period ${period}${rise}`;
    return { plain, shown: pattern({ kind, preperiod, period, saltus }) };
  },
  graph: async (edges, engine, options) =>
    listed(await engine.graph(linesOf(edges), options), ({ value, outcome }) => value ?? outcome),
  smith: async (edges, engine, options) =>
    listed(await engine.graph(linesOf(edges), options), ({ smith }) => smith),
  async tokens(subject, engine, options) {
    const [, names, edges = ''] = /^(.*?) on (.*)$/.exec(subject) ?? [];
    if (!names)
      refuse(
        fault('fact-unreadable', 'Write it like “{example}”.', { example: 'tokens a b on a -> b -> a' }),
      );
    return (await engine.call('graphTurn', { text: linesOf(edges), tokens: parseNames(names) }, options))
      .outcome;
  },
  condition: guessOf('condition'),
  formula: guessOf('formula'),
};

export interface Findings {
  /** By question. */
  answers: Map<string, string>;
  /** The questions that have no answer, and the claims that are false. */
  problems: string[];
}

async function answer(question: string, engine: Engine, options: CallOptions): Promise<Worded> {
  const [kind = '', subject = ''] = question.split(/ +(.*)/);
  const ask = Object.hasOwn(ASKERS, kind) ? ASKERS[kind] : undefined;
  if (!ask)
    refuse(
      fault('fact-kind-unknown', 'Start with one of: {kinds}.', { kinds: Object.keys(ASKERS).join(', ') }),
    );
  const found =
    (await ask(subject, engine, options)) ?? refuse(fault('fact-unknown', 'The engine does not know this.'));
  return typeof found === 'object' ? found : { plain: String(found), shown: String(found) };
}

/** A value may be claimed in any spelling. */
async function holds(
  claim: string,
  question: string,
  found: string,
  engine: Engine,
  options: CallOptions,
): Promise<boolean> {
  if (claim.replace(/\s/g, '') === found.replace(/\s/g, '')) return true;
  if (question.startsWith('genus ')) {
    const asked = { ask: 'genus', position: question.slice('genus '.length) } as const;
    return (await engine.check(asked, claim, options)).verdict === 'correct';
  }
  const isValue = Object.hasOwn(VALUE_ASKERS, question.split(' ', 1)[0] ?? '');
  return isValue && (await engine.compare(claim, found, options)) === '=';
}

export async function findFacts(facts: Fact[], engine: Engine, options: CallOptions = {}): Promise<Findings> {
  if (facts.length > MOST_FACTS) {
    throw new GrundyError({
      code: 'limit',
      ...fault('lesson-too-many-facts', 'A lesson may state at most {most} facts.', { most: MOST_FACTS }),
    });
  }
  const findings: Findings = { answers: new Map(), problems: [] };
  for (const { question, claim, line } of facts) {
    try {
      const { plain: found, shown } = await answer(question, engine, options);
      findings.answers.set(question, shown);
      if (claim !== undefined && !(await holds(claim, question, found, engine, options))) {
        findings.problems.push(
          say('Line {line}: “{question}” is {found}, not {claim}.', { line, question, found, claim }),
        );
      }
    } catch (error) {
      if (!isAboutInput(error)) throw error;
      findings.problems.push(
        say('Line {line}: “{question}”: {problem}', { line, question, problem: reasonOf(error) }),
      );
    }
  }
  return findings;
}
