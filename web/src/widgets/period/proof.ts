/** The proof of the period, one step at a time, on the game's own values. */
import { html, nothing } from 'lit';
import type { Values } from '../../engine/calls/common';
import { say } from '../../text/say';
import { faultNote } from '../../views/fault';
import { numbers } from '../../views/numbers';
import { pager, stepReached, type Paging } from '../../views/pager';
import { scrollingTiles, valueTile } from '../../views/tiles';
import type { Panel } from './panel';
import { proofSteps, type Comparison, type Step } from './proof-steps';

const MOST_COLUMNS = 100;

/** A long window is cut at its start, so that its end and what follows still show. */
const skipped = ({ length }: Comparison): number => Math.max(0, length - MOST_COLUMNS);

function comparisonPicture(comparison: Comparison, rows: Values[]): unknown {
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
      if (!rule || !found) return undefined;
      const { period = 0, preperiod = 0, saltus = 0, proof: facts } = found;
      return { rule, maxHeap, steps: facts ? proofSteps({ period, preperiod, saltus, proof: facts }) : [] };
    },
    ({ rule, maxHeap, steps }, engine, options) => {
      const rows = async ({ comparison: pair }: Step): Promise<Values[]> => {
        if (!pair) return [];
        const row = (first: number): Promise<Values> =>
          engine.values(rule, pair.length - skipped(pair) + pair.extra, {
            ...options,
            maxHeap,
            from: first + skipped(pair),
          });
        return Promise.all([pair.upper, pair.lower].map(row));
      };
      return Promise.all(steps.map(rows));
    },
  );

  return () => {
    const { fresh: rows, input } = proof;
    if (!rows || !input) return faultNote(proof.error);
    const { steps } = input;
    if (steps.length === 0) {
      return html`<p>
        ${say('There is no proof to show. No theorem that the playground knows applies to the values found so far, and a pattern alone proves nothing.')}
      </p>`;
    }
    const paging: Paging = {
      step: desk.element.getAttribute('step'),
      first: desk.element.masked ? 0 : 1,
      steps: steps.map(({ title, words }) => `${title}. ${words.replace('^', ' to the power ')}`),
      onStep: (step, words) => {
        desk.change({ step });
        desk.announce(words);
      },
    };
    const item = ({ title, words, comparison }: Step, index: number): unknown =>
      html`<li>
        <div class="stack">
          <p>
            <strong>${title}.</strong>
            ${words.split(/\^(\d+)/).map((part, at) => (at % 2 ? html`<sup>${part}</sup>` : part))}
          </p>
          ${comparison ? comparisonPicture(comparison, rows[index] ?? []) : nothing}
        </div>
      </li>`;
    return html`${pager(paging)}
      <ol class="steps">
        ${steps.slice(0, stepReached(paging)).map(item)}
      </ol>`;
  };
};
