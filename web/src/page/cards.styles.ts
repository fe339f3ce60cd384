/** Cards that are links: the front page's doors, the lessons and the games. */
import { css } from 'lit';

export const cardStyles = css`
  :host .frame.frame {
    padding: 0;
    border: 0;
    background: none;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17em), 1fr));
    gap: 0.75em;
    padding: 0;
    list-style: none;
  }
  .card {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.3em;
    min-width: 0;
    padding: 0.9em 1em;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.5);
    background: var(--paper);
  }
  .card:hover {
    border-color: var(--accent);
  }
  .card :is(h2, h3) {
    font-size: 1.2em;
  }
  .card :is(h2, h3) a {
    text-decoration: none;
  }
  .card :is(h2, h3) a::after {
    position: absolute;
    inset: 0;
    z-index: 1;
    content: '';
  }
`;
