/** When two typed names are one student. Variants hang on the key and the seed: never change either. */

export const LONGEST_NAME = 200;

/** The name as it is shown and handed in. */
export function tidyName(name: string): string {
  return name
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, LONGEST_NAME);
}

/**
 * The same whatever the case, the Unicode form, the kind of apostrophe or hyphen, and the amount of space
 * between words. Accents count, because in many languages they alone tell two names apart.
 */
export function studentKey(name: string): string {
  return name
    .replace(/[‘’ʼ`´]/g, "'")
    .normalize('NFKC')
    .replace(/[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, '')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replace(/i\u0307/g, 'i')
    .replace(/ς/g, 'σ')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFKC');
}

/** Spaces never change a student's numbers. They do keep Li Na's answers apart from Lina's. */
export function studentSeed(name: string): string {
  return studentKey(name).replaceAll(' ', '');
}

/**
 * The same for "Müller, Zoë" and "Zoe Muller", or for "007" and "7". Such names get different numbers,
 * and may be two students, so this only ever leads to a question or a note.
 */
export function likeness(name: string): string {
  const key = studentKey(name);
  const words = key
    .normalize('NFD')
    .replace(/[\u0300-\u036f']|\b0+(?=\d)/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.sort().join(' ') ?? key;
}
