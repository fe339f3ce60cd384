/** Draws Hackenbush edges on the ground, for play and for the editor alike. */
import { css, html, svg, type TemplateResult } from 'lit';
import { say } from '../../text/say';
import { cssVars } from '../css-vars';
import type { Scene } from './board';
import type { Curve, Edge, Layout, Point } from './hackenbush-layout';
import { spot, type Spot } from './spot';

export const pictureStyles = css`
  .bush {
    --unit: clamp(
      52px,
      min((100cqi - 2.6em) / var(--width), (var(--tallest) - 2em) / var(--height)),
      calc(var(--largest-cell) * 1.2)
    );
    position: relative;
    width: calc(var(--width) * var(--unit));
    height: calc(var(--height) * var(--unit));
    margin: 0 0 0.9em;
    forced-color-adjust: none;
  }
  .bush::before {
    content: '';
    position: absolute;
    inset: 100% 0 -0.7em;
    border-top: 0.16em solid var(--ink);
    background: repeating-linear-gradient(135deg, var(--edge) 0 0.08em, transparent 0 0.4em);
  }
  .bush svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: var(--ink);
  }
  .bush .B {
    --own: var(--left);
  }
  .bush .R {
    --own: var(--right);
  }
  .bush .G {
    --own: var(--green);
  }
  .bush path {
    fill: none;
    stroke: var(--own);
    stroke-width: 0.085;
    stroke-linecap: round;
    transition: opacity 0.15s;
  }
  .bush path.can {
    cursor: pointer;
  }
  .bush .falling {
    opacity: 0.3;
  }
  .bush path.fallen {
    stroke-width: 0.04;
    stroke-dasharray: 0.02 0.1;
  }
  .bush path.marked {
    filter: drop-shadow(0 0 0.05px var(--mark));
    stroke-width: 0.17;
  }
  .bush .spot {
    position: absolute;
    /* Not in --unit, whose ems would be those of the label's own small type. */
    left: calc(var(--x) / var(--width) * 100%);
    bottom: calc(var(--y) / var(--height) * 100%);
    min-width: max(24px, var(--unit) * 0.38);
    height: max(24px, var(--unit) * 0.38);
    translate: -50% 50%;
    border: 0.12em solid var(--own, var(--ink));
    border-radius: 1em;
    background: var(--paper);
    color: var(--own, var(--ink));
    font-weight: 700;
  }
  .bush .spot.edge {
    font-size: max(11px, var(--unit) * 0.19);
  }
  .bush .spot.wins::after {
    top: -1em;
    right: -1.1em;
    font-size: 1em;
  }
  .bush .spot.fallen {
    border-style: dotted;
    text-decoration: line-through;
  }
  .bush .spot.edge.can,
  .bush .spot.held {
    background: var(--own, var(--accent));
    color: var(--paper);
  }
  /* The working is drawn only for green pictures, and has nothing to press, so it can be small and bare. */
  .steps .bush {
    --unit: min((100cqi - 2.6em) / var(--width), 14em / var(--height), 2.6em);
  }
  .steps .bush .spot {
    display: none;
  }
  @media (forced-colors: active) {
    .bush {
      background: var(--paper);
    }
  }
`;

export interface DrawnEdge extends Partial<Spot> {
  edge: Edge;
  curve: Curve;
  /** What the words of a move call it. A trace has one only if it is the edge that was cut. */
  number?: number;
  /** Drawn as a trace, with nothing to press. */
  fallen?: boolean;
}

export const placed = ({ left }: Layout, [x, y]: Point): Record<string, number> => ({ x: x - left, y });

function edgeLabel({ colour, ends }: Edge): string {
  const [from = '', to = ''] = ends.map((joint) =>
    joint === 0 ? say('the ground') : say('joint {joint}', { joint }),
  );
  if (colour === 'B') return say('blue edge from {from} to {to}', { from, to });
  if (colour === 'R') return say('red edge from {from} to {to}', { from, to });
  return say('green edge from {from} to {to}', { from, to });
}

export function picture(scene: Scene, layout: Layout, edges: DrawnEdge[], more?: unknown): TemplateResult {
  const { left, width, height } = layout;
  const standing = edges.filter(({ fallen }) => !fallen);
  const line = ({ edge, curve, classes = '', fallen, move, press }: DrawnEdge): unknown => {
    const onClick = press ?? (move && (() => scene.play(move.touch)));
    const state = fallen ? 'fallen' : onClick ? 'can' : '';
    return svg`<path class="${edge.colour} ${classes} ${state}" d=${curve.path} @click=${onClick} />`;
  };
  const joint = ([x, y]: Point): unknown => svg`<circle cx=${x} cy=${-y} r="0.085" />`;
  const handle = ({ edge, curve, number, fallen, ...rest }: DrawnEdge): TemplateResult => {
    const tag = `${edge.colour}${number ?? ''}`;
    return spot(fallen ? { ...scene, live: false } : scene, {
      ...rest,
      label: number ? `${tag}, ${edgeLabel(edge)}` : edgeLabel(edge),
      classes: `edge ${edge.colour} ${fallen ? 'fallen' : (rest.classes ?? '')}`,
      content: tag,
      vars: placed(layout, curve.middle),
    });
  };
  return html`<div class="bush" ${cssVars({ width, height })}>
    <svg viewBox="${left} ${-height} ${width} ${height}" aria-hidden="true">
      ${edges.map(line)} ${standing.flatMap(({ curve }) => [curve.from, curve.to].map(joint))}
    </svg>
    <div aria-hidden="true">${edges.filter(({ fallen, number }) => fallen && number).map(handle)}</div>
    ${standing.map(handle)} ${more}
  </div>`;
}
