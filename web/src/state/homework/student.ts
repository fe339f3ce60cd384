/** When two typed names are one student. Variants hang on these functions: never change a result. */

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
