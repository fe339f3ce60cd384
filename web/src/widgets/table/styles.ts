/** The layout of `<grundy-table>`: the table beside its working, or above it where there is no room. */
import { css } from 'lit';

export const layoutStyles = css`
  .frame {
    container-type: inline-size;
  }
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    column-gap: 1.5em;
  }
  .game,
  .drawing {
    gap: 0.5em;
  }
  .game:has(*),
  .drawing {
    margin-bottom: 0.75em;
  }
  .chart {
    /* The whole table is on a projector's screen at once. */
    max-width: clamp(22em, 100vh - 16em, 40em);
  }
  .controls {
    row-gap: 0;
    font-size: 0.875em;
  }
  @container (width > 36em) {
    .layout {
      grid-template:
        'drawing game' auto 'drawing aside' 1fr / min(58%, clamp(24em, 100vh - 12.5em, 40em))
        minmax(0, 1fr);
    }
    .game {
      grid-area: game;
    }
    .drawing {
      grid-area: drawing;
    }
    .aside {
      grid-area: aside;
    }
  }
  @container (36em < width < 48em) {
    .aside {
      font-size: 0.875em;
    }
  }
  .game .field {
    flex: 1 1 8em;
  }
  .game .chips {
    flex: 3 1 14em;
    align-self: flex-end;
  }
  .zoom {
    display: flex;
    align-items: center;
    gap: 0.4em;
    white-space: nowrap;
  }
  .zoom button {
    width: 2.4em;
    padding: 0;
  }
  .zoom span {
    min-width: 4.6em;
    text-align: center;
  }
  .spread {
    justify-content: space-between;
  }
  .working,
  .guess,
  .judged .stack {
    gap: 0.5em;
  }
  .spread.foot {
    align-items: flex-end;
  }
  .foot label {
    flex-direction: row;
    align-items: center;
    gap: 0.5em;
    white-space: nowrap;
  }
  .foot .field input {
    width: 6em;
  }
  .foot,
  .guess .choice {
    font-size: 0.875em;
  }
  .ranges .field {
    flex: 1 1 4em;
  }
  .ranges .field input {
    padding-inline: 0.4em;
  }
`;
