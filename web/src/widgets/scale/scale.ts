import { customElement } from 'lit/decorators.js';
import { Widget } from '../base/widget';

@customElement('grundy-scale')
export class ScaleWidget extends Widget {
  protected content(): unknown {
    return 'Not built yet.';
  }
}
