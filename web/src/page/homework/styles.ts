/** What the teacher's pages share. */
import { css } from 'lit';

export const teacherStyles = css`
  h2 {
    font-size: 1.25em;
  }
  .spread {
    justify-content: space-between;
  }
  .baseline {
    align-items: flex-end;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22em), 1fr));
    align-items: start;
    gap: 1em;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17em), 1fr));
    gap: 0.6em;
  }
  .cards button {
    display: flex;
    flex-direction: column;
    gap: 0.15em;
    padding: 0.7em 0.9em;
    border-color: var(--line);
    background: var(--panel);
    text-align: left;
    overflow-wrap: anywhere;
  }
  .cards .blank {
    border: 1px dashed var(--edge);
    background: none;
  }
  .numbered {
    padding-left: 2.4em;
    list-style: none;
  }
  .numbered > li {
    position: relative;
  }
  .numeral {
    position: absolute;
    left: -2.4em;
  }
  .list {
    padding-left: 1.2em;
    overflow-wrap: anywhere;
  }
`;
