/** A button that copies text, and says whether it could. */
import { html, type TemplateResult } from 'lit';
import { say } from '../text/say';

/** The clipboard API is missing on a class's plain-HTTP address, where the older command still works. */
async function copy(text: string, beside: Element): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const area = Object.assign(document.createElement('textarea'), { value: text });
    beside.after(area);
    area.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    const copied = document.execCommand('copy');
    area.remove();
    return copied;
  }
}

/** A function is asked for the text at the press. */
export function copyButton(label: string, text: string | (() => string)): TemplateResult {
  const onClick = async (event: Event): Promise<void> => {
    const button = event.currentTarget as HTMLElement;
    const status = button.nextElementSibling as HTMLElement;
    const copied = await copy(typeof text === 'string' ? text : text(), button);
    status.textContent = copied ? say('Copied') : say('Select the text, and copy it by hand.');
    button.focus();
    setTimeout(() => (status.textContent = ''), 4000);
  };
  return html`<button class="primary" @click=${onClick}>${label}</button>
    <span class="muted small" role="status"></span>`;
}
