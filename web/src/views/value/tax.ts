/** The tax on a thermograph: its slider, and the game as that tax leaves it. */
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Cooled, Mark } from '../../engine/calls/values';
import { say } from '../../text/say';
import { rich } from '../sentences';
import { spoken } from '../typeset';
import { stepBody } from './steps';
import { boxed } from './words';

/** The place, among the taxes, of the one that is nearest to this height. */
export function nearestTax(taxes: Mark[], height: number): number {
  const distances = taxes.map(({ at }) => Math.abs(at - height));
  return distances.indexOf(Math.min(...distances));
}

/** `asked` may be ahead of the game that has been cooled. */
export function taxSlider(
  taxes: Mark[],
  asked: string,
  cooled: Cooled | undefined,
  onTax: (tax: string) => void,
): TemplateResult {
  const exact = taxes.findIndex(({ text }) => text === asked);
  const place = exact < 0 ? nearestTax(taxes, cooled?.tax.at ?? 0) : exact;
  const text = exact < 0 ? (cooled?.tax.text ?? '0') : asked;
  const onInput = ({ target }: Event): void =>
    onTax(taxes[(target as HTMLInputElement).valueAsNumber]?.text ?? '0');
  return html`<label class="row taxing no-print">
    <span class="label">${say('Tax')}</span>
    <input
      type="range"
      min="0"
      max=${taxes.length - 1}
      .value=${live(String(place))}
      aria-label=${say('Tax')}
      aria-valuetext=${spoken(text)}
      @input=${onInput}
    />
    <output aria-hidden="true">t = ${boxed(text)}</output>
  </label>`;
}

function phaseWords({ phase, tax, left, right }: Cooled): unknown {
  if (tax.text === '0') return say('With no tax, this is the game itself. Drag the tax up to cool it.');
  if (phase === 'hot')
    return rich('<b>Still hot:</b> its stops are {left} and {right}.', {
      left: boxed(left.text),
      right: boxed(right.text),
    });
  return phase === 'freezing'
    ? rich('<b>Freezing:</b> the tax is the temperature, and only an infinitesimal is left beside the mean.')
    : rich('<b>Frozen:</b> no move is worth its tax.');
}

export function cooledGame(cooled: Cooled): TemplateResult {
  const { step, tax } = cooled;
  return html`<div class="panel stack line cooled">
    <p role="status">${phaseWords(cooled)}</p>
    ${stepBody(tax.text === '0' ? { ...step, said: { reasons: [] } } : step, false)}
  </div>`;
}
