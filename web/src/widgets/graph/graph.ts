import { customElement } from 'lit/decorators.js';
import { Widget } from '../base/widget';

@customElement('grundy-graph')
export class GraphWidget extends Widget {
  protected content(): unknown {
    return 'Not built yet.';
  }
}
