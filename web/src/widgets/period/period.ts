import { customElement } from 'lit/decorators.js';
import { Widget } from '../base/widget';

@customElement('grundy-period')
export class PeriodWidget extends Widget {
  protected content(): unknown {
    return 'Not built yet.';
  }
}
