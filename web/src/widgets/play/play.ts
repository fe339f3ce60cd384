import { customElement } from 'lit/decorators.js';
import { Widget } from '../base/widget';

@customElement('grundy-play')
export class PlayWidget extends Widget {
  protected content(): unknown {
    return 'Not built yet.';
  }
}
