/** Asks the engine for the facts that a lesson states, so that no lesson can teach a wrong value unnoticed. */
import type { Period } from '../../engine/calls/heaps';
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';
import { GrundyError, isAboutInput } from '../../engine/error';
import { byName } from '../../text/game-names';
import { reasonOf } from '../../text/message';
import { fault, say, type Complaint } from '../../text/say';
import type { Fact } from './lesson';

const MOST_FACTS = 200;
const MOST_VALUES = 200;

type Asker = (subject: string, engine: Engine, options: CallOptions) => Promise<string | number | undefined>;

function refuse(complaint: Complaint): never {
  throw new GrundyError({ code: 'unsupported', ...complaint });
}

const proved = <Found extends Period>(found: Found): Found =>
  found.status === 'proved' ? found : refuse(fault('fact-unproved', 'This rule has no proved period.'));

const ASKERS: Record<string, Asker> = {
  value: async (position, engine, options) => (await engine.evaluate(position, options)).value,
  outcome: async (position, engine, options) => (await engine.outcome(position, options)).outcome,
  misere: async (position, engine, options) =>
    (await engine.evaluate(position, { ...options, misere: true })).outcome,
  moves: async (position, engine, options) =>
    (await engine.winningMoves(position, options))
      .map(({ to }) => byName(to))
      .sort()
      .join(' or ') || 'none',
  compare(games, engine, options) {
    const [a = '', b = '0'] = games.split(' with ');
    return engine.compare(a, b, options);
  },
  async values(subject, engine, options) {
    const [, rule, last] = /^(.*) to (\d+)$/.exec(subject) ?? [];
    if (!rule || Number(last) > MOST_VALUES)
      refuse(
        fault('fact-values-unreadable', 'Write it like “{example}”, up to {most}.', {
          example: 'values kayles to 10',
          most: MOST_VALUES,
        }),
      );
    return (await engine.values(rule, Number(last) + 1, options)).join(' ');
  },
  period: async (rule, engine, options) => proved(await engine.period(rule, options)).period,
  preperiod: async (rule, engine, options) => proved(await engine.period(rule, options)).preperiod,
  saltus: async (rule, engine, options) => proved(await engine.period(rule, options)).saltus,
  'p-positions': async (rule, engine, options) =>
    proved(await engine.call('periodDetails', { rule }, options)).pPositions?.words,
  async pattern(sequence, engine, options) {
    const { kind, preperiod = 0, period = 0, saltus } = await engine.classify(sequence, options);
    const rise = saltus ? `, saltus ${saltus}` : '';
    return kind ? `${kind}, preperiod ${preperiod}, period ${period}${rise}` : 'none';
  },
  graph: async (edges, engine, options) =>
    (await engine.graph(edges.replaceAll(' / ', '\n'), options)).vertices
      .map(({ name, value, outcome }) => `${name}=${value ?? outcome}`)
      .sort()
      .join(', '),
};

export interface Findings {
  /** By question. */
  answers: Map<string, string>;
  /** The questions that have no answer, and the claims that are false. */
  problems: string[];
}

async function answer(question: string, engine: Engine, options: CallOptions): Promise<string> {
  const [kind = '', subject = ''] = question.split(/ +(.*)/);
  const ask = Object.hasOwn(ASKERS, kind) ? ASKERS[kind] : undefined;
  if (!ask)
    refuse(
      fault('fact-kind-unknown', 'Start with one of: {kinds}.', { kinds: Object.keys(ASKERS).join(', ') }),
    );
  return String(
    (await ask(subject, engine, options)) ?? refuse(fault('fact-unknown', 'The engine does not know this.')),
  );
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
  return question.startsWith('value ') && (await engine.compare(claim, found, options)) === '=';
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
      const found = await answer(question, engine, options);
      findings.answers.set(question, found);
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
