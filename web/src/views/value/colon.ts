/** A Hackenbush tree, valued from its leaves down by the colon principle. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import { join } from 'lit/directives/join.js';
import type { ColonEdge, ColonWorking } from '../../engine/calls/theory';
import { say } from '../../text/say';
import { layOut } from '../boards/hackenbush-layout';
import { cssVars } from '../css-vars';
import { rich } from '../sentences';
import { typeset } from '../typeset';
import { pagedSteps, stepBody, stepWords, type Step, type Stepping } from './steps';
import { boxed } from './words';

/** A longer value stands in the picture as the number of its step. */
const LONGEST_TAG = 6;

const standingOn = (edges: ColonEdge[], joint: number): ColonEdge[] =>
  edges.filter(({ ends }) => ends[0] === joint);

/** The edges that hold something up, each after all that it holds. */
const trunksOn = (edges: ColonEdge[], joint: number): ColonEdge[] =>
  standingOn(edges, joint).flatMap((edge) =>
    standingOn(edges, edge.ends[1]).length > 0 ? [...trunksOn(edges, edge.ends[1]), edge] : [],
  );

function sumOf(branches: ColonEdge[], total: string): TemplateResult {
  const terms = branches.map(({ step: { value } }, index) =>
    boxed(index > 0 && /^[+-]/.test(value) ? `(${value})` : value),
  );
  return html`${join(terms, ' + ')} = <strong class="answer">${boxed(total)}</strong>`;
}

function trunkTitle(colour: string): string {
  if (colour === 'G') return say('On a green edge');
  return colour === 'B' ? say('On a blue edge') : say('On a red edge');
}

function stepsOf({ edges, value }: ColonWorking, trunks: ColonEdge[]): Step[] {
  const leaves = say(
    'An edge with nothing on it is worth 1 if it is blue, −1 if it is red, and ∗ if it is green.',
  );
  const middle = trunks.map((edge): Step => {
    const branches = standingOn(edges, edge.ends[1]);
    const crown =
      branches.length > 1
        ? rich('The branches on it stand side by side, so they add: {sum}.', {
            sum: sumOf(branches, edge.crown),
          })
        : rich('What stands on it is worth {value}.', { value: boxed(edge.crown) });
    return {
      title: trunkTitle(edge.colour),
      words: stepWords(edge.step),
      body: html`<p>${crown}</p>
        ${stepBody(edge.step)}`,
    };
  });
  const plants = standingOn(edges, 0);
  const ground = {
    title: say('On the ground'),
    words: say('On the ground'),
    body: html`<p class="form effect">G = ${sumOf(plants, value)}</p>`,
  };
  return [
    { title: say('The leaves'), words: leaves, body: html`<p class="effect">${leaves}</p>` },
    ...middle,
    ...(plants.length > 1 ? [ground] : []),
  ];
}

function tree(edges: ColonEdge[], trunks: ColonEdge[], at: number): TemplateResult {
  const { curves, left, width, height } = layOut(edges);
  const drawn = edges.flatMap((edge, index) => {
    const curve = curves[index];
    // The leaves are the first step.
    const step = trunks.indexOf(edge) + 2;
    return curve ? [{ edge, curve, step }] : [];
  });
  const stroke = ({ edge, curve }: (typeof drawn)[number]): unknown =>
    svg`<path class=${edge.colour} d=${curve.path} /><circle cx=${curve.to[0]} cy=${-curve.to[1]} r="0.07" />`;
  const tag = ({ edge, curve: { middle, to }, step }: (typeof drawn)[number]): TemplateResult => {
    const value = typeset(edge.step.value);
    const known = value.length > LONGEST_TAG ? say('step {step}', { step }) : value;
    // Branches are further apart towards their tips.
    const out = edge.ends[0] !== 0 && standingOn(edges, edge.ends[0]).length > 1 ? 0.3 : 0;
    const along = (axis: 0 | 1): number => middle[axis] + out * (to[axis] - middle[axis]);
    return html`<span
      class="tag ${edge.colour} ${step === at ? 'now' : ''}"
      ${cssVars({ x: along(0) - left, y: along(1) })}
      >${step <= at ? known : edge.colour}</span
    >`;
  };
  const summary = say('The tree, with the value of each edge together with all that it holds up');
  return html`<div class="scroll" tabindex="0" role="img" aria-label=${summary}>
    <div class="plant" translate="no" ${cssVars({ width, height })}>
      <svg viewBox="${left} ${-height} ${width} ${height}">${drawn.map(stroke)}</svg>
      ${drawn.map(tag)}
    </div>
  </div>`;
}

export function colonView(working: ColonWorking, asked: Stepping): TemplateResult {
  const trunks = trunksOn(working.edges, 0);
  return html`<p>
      ${say('By the colon principle, all that stands on an edge may be replaced by its value. The edge and that value then make an ordinal sum.')}
      ${trunks.length > 0 ? say('Each label is the value of an edge with all that it holds up.') : nothing}
    </p>
    ${pagedSteps(stepsOf(working, trunks), asked, (at) => tree(working.edges, trunks, at))}`;
}
