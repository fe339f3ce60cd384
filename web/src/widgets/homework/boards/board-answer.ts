/** What the answers on a board share: the draft that they show, and the student's hand. */
import { css, type CSSResultGroup } from 'lit';
import { property } from 'lit/decorators.js';
import type { AnswerField } from '../../../views/answers/field';
import { boardStyles } from '../../../views/boards/index';
import { Widget } from '../../base/widget';
import { FocusKeeper } from '../../play/focus';
import { Hand } from '../../play/hand';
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
  protected readonly hand = new Hand(this);

  constructor() {
    super();
    this.addController(new FocusKeeper(this));
  }
}
