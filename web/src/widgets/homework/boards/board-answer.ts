/** What the answers on a board share: the draft that they show, and the student's hand. */
import { css, type CSSResultGroup } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { PlayMove } from '../../../engine/calls/positions';
import type { AnswerField } from '../../../views/answers/field';
import { boardStyles } from '../../../views/boards/index';
import { Widget } from '../../base/widget';
import { FocusKeeper } from '../../play/focus';
import type { Hand } from '../../play/table';
import { tableStyles } from '../../play/table.styles';

export abstract class BoardAnswer extends Widget {
  static override styles: CSSResultGroup = [
    Widget.styles,
    boardStyles,
    tableStyles,
    css`
      .frame {
        gap: 0.5em;
      }
      .table {
        --spare: 0px;
        --largest-cell: 3em;
      }
      .table:focus {
        outline: none;
      }
    `,
  ];

  @property({ attribute: false }) field!: AnswerField;
  @state() protected aimed?: PlayMove;
  @state() protected drafts: Hand['drafts'] = {};
  /** A move that the engine has yet to check. */
  @state() protected attempt?: Parameters<Hand['play']>[0];

  constructor() {
    super();
    this.addController(new FocusKeeper(this));
  }

  protected get hand(): Hand {
    return {
      aimed: this.aimed,
      drafts: this.drafts,
      aim: (move) => (this.aimed = move),
      note: (term, changes) => {
        this.drafts = { ...this.drafts, [term]: { ...this.drafts[term], ...changes } };
        this.attempt = undefined;
      },
      play: (move) => (this.attempt = move),
    };
  }
}
