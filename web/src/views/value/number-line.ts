/** The simplicity rule: the numbers that the options allow, and the tree of birthdays coming down to them. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Player } from '../../engine/calls/common';
import type { Birth, Bound, NumberLine } from '../../engine/calls/values';
import { say } from '../../text/say';
import { rich } from '../sentences';
import { boxed, brief, label, who } from './words';

/** Across is in per cent and down is in em, so that the labels keep their size on any screen. */
const ROW = 2.3;
const MARGIN = 9;
const down = (row: number): string => `${1 + row * ROW}em`;

type Across = (at: number) => number;

/** The numbers on the way down to the value, which is the last. */
export function descent(births: Birth | undefined): Birth[] {
  return births ? [births, ...descent(births.children.find(({ day }) => day))] : [];
}

function scaleFor({ low, high }: NumberLine, path: Birth[]): Across {
  const children = path[0]?.children ?? [];
  const near = path.length < 4 ? children.flatMap((child) => child.children) : children;
  const places = [...path, ...near].map(({ at }) => at);
  const reach = Math.max(...places) - Math.min(...places);
  for (const bound of [low, high]) if (bound && Math.abs(bound.at) <= reach) places.push(bound.at);
  const [least, most] = [Math.min(...places), Math.max(...places)];
  return (at) => MARGIN + ((at - least) / (most - least)) * (100 - 2 * MARGIN);
}

const onPage = (x: number): boolean => x > MARGIN / 2 && x < 100 - MARGIN / 2;

/** Edges first, so that labels lie over them. */
function tree(node: Birth, row: number, across: Across, room: number, layers: unknown[][]): void {
  const x = across(node.at);
  for (const child of node.children) {
    const to = across(child.at);
    const gap = Math.abs(to - x);
    if (!child.day && (!onPage(to) || gap < 0.6)) continue;
    layers[child.day ? 1 : 0]?.push(
      svg`<line class=${child.day ? 'taken' : 'faint'} x1="${x}%" y1=${down(row)} x2="${to}%" y2=${down(row + 1)} />`,
    );
    tree(child, row + 1, across, gap, layers);
  }
  const text = label(node.text);
  const style = node.day
    ? node.at === 0
      ? 'found'
      : 'passed'
    : room < text.length * 3.5
      ? 'minor roomy'
      : 'minor';
  layers[2]?.push(svg`<circle class="dot" cx="${x}%" cy=${down(row)} r="0.14em" />`);
  if (node.at === 0) {
    const half = 0.6 + text.length * 0.3;
    layers[4]?.push(svg`<svg x="${x}%" y=${down(row)}>
      <rect class="pill" x="${-half}em" y="-0.85em" width="${2 * half}em" height="1.7em" rx="0.85em" /></svg>`);
  }
  if (node.day || room >= text.length * 1.1 + 0.5) {
    layers[node.day ? 4 : 3]?.push(
      svg`<text class="middle ${style}" x="${x}%" y=${down(row)}>${text}</text>`,
    );
  }
}

function levels({ children }: Birth): number {
  return 1 + Math.max(0, ...children.slice(0, 1).map(levels));
}

/** The numbers that one player's options allow. It is labelled on the side away from the other's. */
function ray(player: Player, bound: Bound | null, x: number, y: number): unknown {
  const [near, far] = player === 'left' ? [0, 100] : [100, 0];
  const inside = bound !== null && onPage(x);
  const sign = (player === 'left' ? '>≥' : '<≤')[bound?.included ? 1 : 0];
  const from = inside ? x : near;
  return svg`<g class=${player}>
    <line class="ray" x1="${from}%" y1="${y}em" x2="${far}%" y2="${y}em" />
    ${inside ? svg`<circle class=${bound.included ? 'end closed' : 'end'} cx="${x}%" cy="${y}em" r="0.3em" />` : nothing}
    <text class=${from < 25 ? '' : from > 75 ? 'last' : 'middle'} x="${from}%" y="${y + (player === 'left' ? -1 : 1.1)}em"
      >${bound ? `x ${sign ?? ''} ${label(bound.text)}` : say('any x')}</text>
  </g>`;
}

function rays({ low, high }: NumberLine, from: number, to: number, y: number): unknown {
  return svg`${ray('left', low, from, y - 0.45)}<line class="axis" x1="0" y1="${y}em" x2="100%" y2="${y}em" />${ray('right', high, to, y + 0.45)}`;
}

/** The margin has room for three digits. The list under the picture gives every day. */
function dayLabel({ day = '' }: Birth, row: number): unknown {
  return day.length > 3
    ? nothing
    : svg`<text class="day last minor" y=${down(row)}>${say('day {day}', { day })}</text>`;
}

function treePicture(line: NumberLine, births: Birth): TemplateResult {
  const path = descent(births);
  const across = scaleFor(line, path);
  const [from, to] = [across(line.low?.at ?? -Infinity), across(line.high?.at ?? Infinity)];
  const [start, end] = [onPage(from) ? from : 0, onPage(to) ? to : 100];
  const axis = levels(births) * ROW + 1.8;
  const layers: unknown[][] = [[], [], [], [], []];
  tree(births, 0, across, 100, layers);
  return html`<div class="drawing">
    <div class="days">
      <svg
        width="100%"
        height="${axis + 2.4}em"
        role="img"
        aria-label=${say('The tree of birthdays over a number line')}
      >
        <rect class="band" x="${start}%" width="${end - start}%" height="${axis}em" />
        ${path.map(dayLabel)}
        <line class="drop" x1="${across(0)}%" y1=${down(path.length - 1)} x2="${across(0)}%" y2="${axis}em" />
        ${layers} ${rays(line, from, to, axis)}
      </svg>
    </div>
  </div>`;
}

function limit(side: Player, bound: Bound | null): TemplateResult {
  const player = who(side);
  if (!bound) return rich('{player} has no move, and so sets no limit.', { player });
  const args = { player, option: brief(bound.option, say('a long one')), end: boxed(bound.text) };
  if (bound.included) {
    return side === 'left'
      ? rich(
          '{player} has the option {option}, which is > every number below {end} but not ≥ {end} itself. So x ≥ {end}.',
          args,
        )
      : rich(
          '{player} has the option {option}, which is < every number above {end} but not ≤ {end} itself. So x ≤ {end}.',
          args,
        );
  }
  const sign = side === 'left' ? '>' : '<';
  return bound.option === bound.text
    ? rich('{player} has the option {option}. So x {sign} {end}.', { ...args, sign })
    : rich('{player} has the option {option}, which is {sign} {end}. So x {sign} {end}.', { ...args, sign });
}

function trial({ text, at }: Birth): TemplateResult {
  const number = boxed(text);
  if (at === 0) return rich('{number} fits: <b>it is the value of G</b>', { number });
  return at < 0 ? rich('{number} is too small', { number }) : rich('{number} is too large', { number });
}

function conclusion(line: NumberLine): TemplateResult {
  const path = descent(line.births);
  if (path.length === 0) {
    return html`<p class="note warn">
      ${rich('No number meets both demands, so <b>G is not a number</b>.')}
      ${
        line.low?.text === line.high?.text
          ? rich('It is infinitely close to {number}.', { number: boxed(line.low?.text ?? '') })
          : say('It is hot: each player gains by moving first.')
      }
    </p>`;
  }
  return html`<ol class="descent">
    ${path[0]?.day === '0' ? nothing : html`<li class="muted">${say('No number born earlier fits.')}</li>`}
    ${path.map(
      (birth) =>
        html`<li class=${birth.at === 0 ? 'note good' : 'panel'}>
          <span class="label">${say('Day {day}:', { day: label(birth.day ?? '', 20) })}</span> ${trial(birth)}
        </li>`,
    )}
  </ol>`;
}

export function numberLine(line: NumberLine): TemplateResult {
  const apart = line.low?.text === line.high?.text ? 0 : 16;
  const picture = line.births
    ? treePicture(line, line.births)
    : html`<div class="drawing">
        <svg
          width="100%"
          height="5em"
          role="img"
          aria-label=${say('Two rays on a number line, with no point in common')}
        >
          ${rays(line, 50 + apart, 50 - apart, 2.4)}
        </svg>
      </div>`;
  return html`${picture}
    <p>${say('A number x fits G if none of Left’s options is ≥ x, and none of Right’s is ≤ x.')}</p>
    <ul>
      <li>${limit('left', line.low)}</li>
      <li>${limit('right', line.high)}</li>
    </ul>
    ${conclusion(line)}`;
}
