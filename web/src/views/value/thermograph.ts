/** The thermograph of a hot game, with greater numbers to the left, as in Winning Ways. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Cooled, Thermograph, Wall } from '../../engine/calls/values';
import { say } from '../../text/say';
import { rich } from '../sentences';
import { spoken } from '../typeset';
import { nearestTax } from './tax';
import { boxed, label, PLAYERS, who } from './words';

/** The heights, in em, of the axis, of the temperature and of the top of the mast. */
const FOOT = 15;
const MEETING = 5;
const TOP = 1.8;

export interface Taxing {
  cooled?: Cooled;
  onTax: (tax: string) => void;
  /** What stands beside the picture. */
  panel: unknown;
}

/** While the line of the tax is held, tells the height of the pointer in the picture, in em. */
function dragging(onHeight: (height: number) => void): (event: PointerEvent) => void {
  return (event) => {
    const held = event.currentTarget as SVGElement;
    if (event.type === 'pointerdown') held.setPointerCapture(event.pointerId);
    const box = held.ownerSVGElement?.getBoundingClientRect();
    if (!box || !held.hasPointerCapture(event.pointerId)) return;
    event.preventDefault();
    onHeight(((event.clientY - box.top) / box.height) * (FOOT + 2));
  };
}

/** Browsers ignore `touch-action` on a part of a picture, and the rest of it must still scroll the page. */
const keepTouch = { handleEvent: (event: Event) => event.preventDefault(), passive: false };

function picture(graph: Thermograph, withOptions: boolean, { cooled, onTax }: Taxing): TemplateResult {
  const corners = [...graph.left, ...graph.right];
  const temperature = Math.max(...corners.map(({ tax }) => tax.at));
  const x = (score: number): string => `${50 - (score / temperature) * 30}%`;
  const height = (tax: number): number => FOOT - (tax / temperature) * (FOOT - MEETING);
  const ceiling = (temperature * (FOOT - TOP)) / (FOOT - MEETING);

  /** The wall as far as the given tax, and the score that it has reached there. */
  const trace = (wall: Wall, until: number): [unknown[], number] => {
    let reached = 0;
    const lines = wall.map(({ score, tax }, index) => {
      if (tax.at >= until) return nothing;
      const next = wall[index + 1];
      const top = Math.min(next?.tax.at ?? until, until);
      reached = score.at + Math.sign((next?.score.at ?? score.at) - score.at) * (top - tax.at);
      return svg`<line x1=${x(score.at)} y1="${height(tax.at)}em" x2=${x(reached)} y2="${height(top)}em" />`;
    });
    return [lines, reached];
  };

  const options = graph.options.map(({ player, value, wall }, index) => {
    const until = ceiling * (0.9 - 0.12 * (index % 3));
    const [lines, reached] = trace(wall, until);
    return svg`<g class="${player} option">${lines}
      <text class="middle" x=${x(reached)} y="${height(until) - 0.7}em">${label(value ?? '', 16)}</text></g>`;
  });
  const walls = PLAYERS.map((player) => {
    const foot = graph[player][0]?.score ?? { at: 0, text: '' };
    return svg`<g class="${player} wall">${trace(graph[player], temperature)[0]}
      <text class=${player === 'left' ? 'last' : ''} x=${x(foot.at)} y="${FOOT + 1.1}em">${label(foot.text)}</text></g>`;
  });
  const drag = dragging((at) => {
    const tax = graph.taxes[nearestTax(graph.taxes, ((FOOT - at) / (FOOT - MEETING)) * temperature)];
    if (tax && tax.text !== cooled?.tax.text) onTax(tax.text);
  });
  const y = `${height(Math.min(cooled?.tax.at ?? 0, ceiling))}em`;
  const level = svg`<g class="tax" @pointerdown=${drag} @pointermove=${drag} @touchstart=${keepTouch}>
    <line x1="0" y1=${y} x2="100%" y2=${y} /><line class="reach" x1="0" y1=${y} x2="100%" y2=${y} />
    ${PLAYERS.map((player) => cooled && svg`<circle class="end ${player}" cx=${x(cooled[player].at)} cy=${y} r="0.35em" />`)}
    <svg x="94%" y=${y}><circle class="grip" r="0.85em" />
      ${['-0.2em', '0.2em'].map((at) => svg`<line class="knurl" x1="-0.35em" y1=${at} x2="0.35em" y2=${at} />`)}</svg>
  </g>`;
  const summary = say('Thermograph with mean {mean} and temperature {temperature}', {
    mean: spoken(graph.mean),
    temperature: spoken(graph.temperature),
  });
  return html`<div class="drawing thermograph">
    <svg width="100%" height="${FOOT + 2}em" role="img" aria-label=${summary}>
      <line class="axis" x1="0" y1="${FOOT}em" x2="100%" y2="${FOOT}em" />
      <line class="drop" x1="0" y1="${MEETING}em" x2="50%" y2="${MEETING}em" />
      <line class="drop" x1="50%" y1="${MEETING}em" x2="50%" y2="${FOOT}em" />
      ${withOptions ? options : nothing} ${walls}
      <line class="mast" x1="50%" y1="${MEETING}em" x2="50%" y2="${TOP}em" />
      ${corners.map(({ score, tax }) => svg`<circle class="corner" cx=${x(score.at)} cy="${height(tax.at)}em" r="0.22em" />`)}
      <text class="middle" x="50%" y="${TOP - 1}em">${say('mean {mean}', { mean: label(graph.mean) })}</text>
      <text y="${MEETING - 0.8}em">t = ${label(graph.temperature)}</text>
      <text y="${FOOT - 0.8}em">t = 0</text>
      ${level}
    </svg>
  </div>`;
}

export const isHot = ({ left, right }: Thermograph): boolean => left[0]?.score.text !== right[0]?.score.text;

export function thermograph(graph: Thermograph, withOptions: boolean, taxing: Taxing): TemplateResult {
  if (!isHot(graph)) {
    return html`<p class="note">
      ${rich('G is not hot: both its stops are {mean}, so its thermograph is one upright mast there.', { mean: boxed(graph.mean) })}
    </p>`;
  }
  const route = (wall: Wall): unknown =>
    wall
      .map(({ score, tax }) =>
        rich('{score} at t = {tax}', { score: boxed(score.text), tax: boxed(tax.text) }),
      )
      .reduce((first, second) => rich('{first}, then {second}', { first, second }));
  return html`<div class="beside cooling">
      ${picture(graph, withOptions, taxing)}
      <div class="stack grow">${taxing.panel}</div>
    </div>
    <p>
      ${say('Charge a tax t for each move. The walls show the number at which play stops, with greater numbers to the left.')}
      ${rich('At the temperature, {temperature}, a move is no longer worth its tax, and the walls meet at the mean, {mean}.', { temperature: boxed(graph.temperature), mean: boxed(graph.mean) })}
    </p>
    <ul>
      ${PLAYERS.map((player) => html`<li>${rich('If {player} starts: {route}.', { player: who(player), route: route(graph[player]) })}</li>`)}
    </ul>
    ${
      withOptions
        ? html`<p>
            ${say('The dashed lines are the inner walls of the canonical options. Each player takes the best of them, and pays t.')}
          </p>`
        : nothing
    }`;
}
