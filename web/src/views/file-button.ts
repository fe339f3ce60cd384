/** A button that opens files. */
import { html, type TemplateResult } from 'lit';

export function fileButton(
  label: string,
  onFiles: (files: File[]) => void,
  multiple = false,
): TemplateResult {
  const onClick = (event: Event): void => {
    ((event.currentTarget as Element).nextElementSibling as HTMLElement).click();
  };
  const onChange = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    onFiles([...(input.files ?? [])]);
    // Or the same file could not be opened twice running.
    input.value = '';
  };
  return html`<button @click=${onClick}>${label}</button>
    <input type="file" hidden aria-label=${label} ?multiple=${multiple} @change=${onChange} />`;
}
