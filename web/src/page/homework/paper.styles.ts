/** The look of worksheets and answer keys, on the screen and on paper. */
import { css } from 'lit';

export const paperStyles = css`
  .paper {
    width: 100%;
    max-width: 48em;
    margin: 0 auto;
    padding: clamp(0.75em, 4vw, 2.5em);
    border: 1px solid var(--line);
    background: var(--paper);
    box-shadow: 0 0.15em 0.6em rgb(0 0 0 / 12%);
  }
  .paper h3 {
    font-size: 1.3em;
  }
  .top {
    align-items: baseline;
    margin-bottom: 0.5em;
    padding-bottom: 0.4em;
    border-bottom: 0.12em solid var(--ink);
  }
  .owner {
    display: flex;
    flex-direction: column;
    margin-left: auto;
    text-align: right;
    overflow-wrap: anywhere;
  }
  .footnote {
    margin-top: 0.8em;
  }
  .paper > ol {
    clear: both;
  }
  .paper > ol > li {
    margin-top: 1.1em;
    break-inside: avoid;
  }
  .paper > ol > li > :not(.numeral) + * {
    margin-top: 0.5em;
  }
  .key > ol > li {
    margin-top: 0.5em;
  }
  .key > ol > li > :not(.numeral) + * {
    margin-top: 0.1em;
  }
  .ruled {
    height: 1.9em;
    border-bottom: 1px solid var(--edge);
  }
  .answer {
    word-spacing: 0.2em;
    overflow-wrap: anywhere;
  }
  .worth {
    float: right;
    margin-left: 1em;
  }
  .line {
    display: inline-block;
    width: 16em;
    max-width: 100%;
    border-bottom: 1px solid var(--edge);
  }
  .beside {
    align-items: flex-end;
    gap: 0.5em 1.5em;
  }
  .room {
    margin-top: 2.5em;
  }
  .scale {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0;
    padding-right: 1px;
    text-align: center;
  }
  .scale > span {
    min-width: 2.2em;
    margin-right: -1px;
  }
  .scale > span::after {
    content: '';
    display: block;
    height: 2.2em;
    border: 1px solid var(--edge);
  }
  .picture {
    --grundy-font-size: 14px;
    flex: 0 1 16em;
  }
  @media print {
    :host(:not([bare])) .frame {
      display: block;
      padding: 0;
      border: 0;
      font-size: 11pt;
    }
    .paper {
      max-width: none;
      padding: 0;
      border: 0;
      box-shadow: none;
    }
    .sheet-heading {
      display: none;
    }
    .worksheet + .paper {
      break-before: page;
    }
    .key {
      break-inside: avoid;
    }
    .key + .key {
      margin-top: 2em;
    }
  }
`;
