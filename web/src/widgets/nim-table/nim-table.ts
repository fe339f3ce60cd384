import { customElement } from 'lit/decorators.js';
import { Widget } from '../base/widget';

@customElement('grundy-nim-table')
export class NimTableWidget extends Widget {
  protected content(): unknown {
    return 'Not built yet.';
  }
}
