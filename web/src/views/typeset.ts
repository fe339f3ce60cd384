/** The engine's ASCII spelling of values and positions, with the signs that print uses. */

export function typeset(ascii: string): string {
  return ascii.replaceAll('*', '∗').replaceAll('-', '−');
}
