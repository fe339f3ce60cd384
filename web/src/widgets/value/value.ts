import { customElement } from 'lit/decorators.js';
import { Widget } from '../base/widget';

@customElement('grundy-value')
export class ValueWidget extends Widget {
  protected content(): unknown {
    return 'Not built yet.';
  }
}
