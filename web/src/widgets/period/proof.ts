/** The proof of the period, one step at a time, on the game's own values. */
import { html, nothing } from 'lit';
import type { Values } from '../../engine/calls/common';
import type { ProofStep, Stretches } from '../../engine/calls/heaps';
import { partsOf, textOf } from '../../text/message';
import { say } from '../../text/say';
import { faultNote } from '../../views/fault';
import { numbers } from '../../views/numbers';
import { pager, stepReached, type Paging } from '../../views/pager';
import { scrollingTiles, valueTile } from '../../views/tiles';
import type { Panel } from './panel';

const MOST_COLUMNS = 100;

/** A long window is cut at its start, so that its end and what follows still show. */
const skipped = ({ length }: Stretches): number => Math.max(0, length - MOST_COLUMNS);

/** The only notation in a proof is a power, such as `4^7`. */
function raised(notation: string): unknown {
  const [base, exponent] = notation.split('^');
  return exponent ? html`${base}<sup>${exponent}</sup>` : notation;
}

function spokenPower(notation: string): string {
  const [base = '', exponent] = notation.split('^');
  return exponent ? say('{base} to the power {exponent}', { base, exponent }) : notation;
}

function comparisonPicture(comparison: Stretches, rows: Values[]): unknown {
  const { upper, lower, length, extra } = comparison;
  const skip = skipped(comparison);
  const picture = scrollingTiles({
    description: say('The two stretches of values: {upper}; and {lower}', {
      upper: rows[0]?.join(' ') ?? '',
      lower: rows[1]?.join(' ') ?? '',
    }),
    columns: numbers(skip, length - skip + extra).map((offset) => `+${offset}`),
    rows: [upper, lower].map((first, index) => ({
      label: say('heap {heap}', { heap: first }),
      tiles: Array.from(rows[index] ?? [], (value, at) =>
        valueTile(value, skip + at < length ? '' : 'dashed'),
      ),
    })),
  });
  return html`${picture}
  ${skip ? html`<p class="small muted">${say('These are the last {shown} of the {length, number} pairs that were checked.', { shown: MOST_COLUMNS, length })}</p>` : nothing}`;
}

export const proofPanel: Panel = (desk) => {
  const proof = desk.compute(
    () => {
      const { rule, found, maxHeap } = desk.search() ?? {};
      return rule && found ? { rule, maxHeap } : undefined;
    },
    async ({ rule, maxHeap }, engine, options) => {
      const rows = async ({ stretches: pair }: ProofStep): Promise<Values[]> => {
        if (!pair) return [];
        const row = (first: number): Promise<Values> =>
          engine.values(rule, pair.length - skipped(pair) + pair.extra, {
            ...options,
            maxHeap,
            from: first + skipped(pair),
          });
        return Promise.all([pair.upper, pair.lower].map(row));
      };
      const steps = await engine.call('proofSteps', { rule, maxHeap }, options);
      return { steps, rows: await Promise.all(steps.map(rows)) };
    },
  );

  return () => {
    if (!proof.fresh) return faultNote(proof.error);
    const { steps, rows } = proof.fresh;
    if (steps.length === 0) {
      return html`<p>
        ${say('There is no proof to show. No theorem that the playground knows applies to the values found so far, and a pattern alone proves nothing.')}
      </p>`;
    }
    const paging: Paging = {
      step: desk.element.getAttribute('step'),
      first: desk.element.masked ? 0 : 1,
      steps: steps.map(({ said }) => `${textOf(said.title)}. ${textOf(said.words, spokenPower)}`),
      onStep: (step, words) => {
        desk.change({ step });
        desk.announce(words);
      },
    };
    const reached = stepReached(paging);
    const item = ({ said, stretches }: ProofStep, index: number): unknown =>
      html`<li class=${index === reached - 1 && paging.step !== 'all' ? 'effect' : ''}>
        <div class="stack">
          <p><strong>${textOf(said.title)}.</strong> ${partsOf(said.words, raised)}</p>
          ${stretches ? comparisonPicture(stretches, rows[index] ?? []) : nothing}
        </div>
      </li>`;
    return html`${pager(paging)}
      <ol class="steps">
        ${steps.slice(0, reached).map(item)}
      </ol>`;
  };
};
