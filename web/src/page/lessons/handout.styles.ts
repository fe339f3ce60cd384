/** The look of a lesson on paper. */
import { css } from 'lit';

export const handoutStyles = css`
  .frame {
    display: block;
    max-width: 48em;
    margin: 0 auto;
  }
  header {
    --qr-size: 7.5em;
    display: flex;
    gap: 1em;
    padding-bottom: 0.6em;
    border-bottom: 0.12em solid var(--ink);
  }
  figcaption {
    text-align: center;
  }
  h1,
  h2.title {
    font-size: 1.5em;
  }
  h2 {
    font-size: 1.1em;
    break-after: avoid;
  }
  .kind {
    color: var(--muted);
  }
  .kind::after {
    content: ':';
  }
  section {
    --gap: 0.5em;
    margin-top: 1.3em;
    break-inside: avoid;
  }
  blockquote,
  pre {
    margin: 0;
  }
  pre {
    white-space: pre-wrap;
  }
  .drawn {
    --grundy-font-size: 12px;
  }
  grundy-table {
    max-width: 20em;
    margin: 0 auto;
  }
  .paper {
    padding: 0;
    border: 0;
    box-shadow: none;
  }
  .worth {
    display: none;
  }
  .answers {
    margin-top: 3em;
    break-before: page;
  }
  @media print {
    .frame {
      max-width: none;
    }
    .answers {
      margin-top: 0;
    }
  }
`;
