/** The atomic weight of an infinitesimal. */
import { html, nothing } from 'lit';
import { say } from '../../../text/say';
import { operationSteps } from '../../../views/value/steps';
import { weightStyles } from '../../../views/value/theory.styles';
import { weightView } from '../../../views/value/weight';
import type { Topic } from './topic';

export const weight: Topic = {
  mode: 'weight',
  label: () => say('Atomic weight'),
  styles: weightStyles,
  applies: (game) =>
    game.atomicWeight !== undefined || (game.isLong === true && game.facts?.kind === 'infinitesimal'),
  async fetch({ text, outcome }, engine, options) {
    const working = await engine.call('weightWorking', { position: text }, options);
    return ({ concealed, stepping, open }) =>
      html`${concealed ? nothing : weightView(working, outcome, open)} ${operationSteps(working, stepping)}`;
  },
};
