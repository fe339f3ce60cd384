import { customElement } from 'lit/decorators.js';
import { Widget } from '../base/widget';

@customElement('grundy-homework')
export class HomeworkWidget extends Widget {
  protected content(): unknown {
    return 'Not built yet.';
  }
}
