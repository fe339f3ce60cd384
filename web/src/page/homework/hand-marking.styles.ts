/** The look of the screen on which answers are marked by hand. */
import { css } from 'lit';

export const handMarkingStyles = css`
  .stale {
    visibility: hidden;
  }
  .asked .picture {
    max-width: 16em;
  }
  .answer {
    min-height: 6em;
    max-height: 45vh;
    padding: 0.7em 0.9em;
    overflow: auto;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--paper);
    overflow-wrap: anywhere;
  }
  .earlier {
    overflow-wrap: anywhere;
  }
  .typed,
  .written {
    white-space: pre-wrap;
  }
  .points .field {
    flex: 0 0 7.5em;
  }
  /* They come first in the order of Tab, which then leads from the points straight to the comment. */
  .points .choice {
    order: 1;
  }
  .who .field {
    flex: 1 1 10em;
    min-width: 0;
  }
  .who .field select {
    width: 100%;
  }
  @media (hover: none) {
    .keys {
      display: none;
    }
  }
`;
