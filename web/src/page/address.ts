/** The addresses under which others can reach this copy of the playground. */

/** The address of a file beside the page. */
export const besidePage = (file: string): string => new URL(file, location.href).href;

/** Whether the page's address leads nowhere on any other device. */
export const isLocalOnly = (): boolean =>
  !location.protocol.startsWith('http') || /^(?:localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
