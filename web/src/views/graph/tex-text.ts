/** Any text as LaTeX that compiles with no package, under pdfLaTeX too. It is only ever text. */

/** `α alpha β beta` gives α the command `\alpha`. */
function commands(list: string, wrap: (command: string) => string): [string, string][] {
  return [...list.matchAll(/(\S) (\S+)/gu)].map(([, sign = '', name = '']) => [sign, wrap(`\\${name}`)]);
}

const TEXT =
  '\\ textbackslash ^ textasciicircum ~ textasciitilde < textless > textgreater | textbar … dots ' +
  '– textendash — textemdash ‘ textquoteleft ’ textquoteright “ textquotedblleft ” textquotedblright ' +
  '¡ textexclamdown ¿ textquestiondown ß ss æ ae Æ AE œ oe Œ OE ø o Ø O ł l Ł L ı i';
const MATH =
  'α alpha β beta γ gamma δ delta ε varepsilon ϵ epsilon ζ zeta η eta θ theta ι iota κ kappa λ lambda μ mu ' +
  'µ mu ν nu ξ xi π pi ρ rho σ sigma ς varsigma τ tau υ upsilon φ varphi ϕ phi χ chi ψ psi ω omega ' +
  'Γ Gamma Δ Delta Θ Theta Λ Lambda Ξ Xi Π Pi Σ Sigma Υ Upsilon Φ Phi Ψ Psi Ω Omega ' +
  '∅ emptyset ∞ infty ∗ ast ★ star ⋆ star ↑ uparrow ↓ downarrow ⇑ Uparrow ⇓ Downarrow → rightarrow ' +
  '← leftarrow ↔ leftrightarrow ± pm × times ÷ div · cdot • bullet ● bullet ○ circ ∘ circ ⊕ oplus ⊗ otimes ' +
  '≤ leq ≥ geq ≠ neq ≈ approx ≡ equiv ‖ parallel ∈ in ∪ cup ∩ cap ⊂ subset ⊆ subseteq ¬ neg ∧ wedge ∨ vee ' +
  '⊥ bot ⊤ top ℵ aleph ℓ ell √ surd △ triangle ♠ spadesuit ♣ clubsuit ♥ heartsuit ♦ diamondsuit';

const SIGNS = new Map([
  ...commands(TEXT, (command) => `${command}{}`),
  ...commands(MATH, (command) => `$${command}$`),
  ...Array.from('#$%&_{}', (sign) => [sign, `\\${sign}`] as const),
  ...Object.entries({ '"': "''", '[': '{[}', '−': '$-$', '′': "$'$", '⁄': '/' }),
]);

const ACCENTS = new Map(
  commands(
    '\u0300 ` \u0301 \' \u0302 ^ \u0303 ~ \u0304 = \u0306 u \u0307 . \u0308 " \u030a r \u030b H \u030c v \u0327 c',
    (command) => command,
  ),
);

function texSign(sign: string): string {
  const known = SIGNS.get(sign);
  if (known) return known;
  if (/[\p{Cc}\s]/u.test(sign)) return ' ';
  if (sign < '\u0080') return sign;
  const [, letter, mark = ''] = /^([a-z])(.)$/iu.exec(sign.normalize('NFD')) ?? [];
  const accent = ACCENTS.get(mark);
  if (letter && accent) return `${accent}{${letter}}`;
  const plain = sign.normalize('NFKC');
  if (plain !== sign) {
    const place = /[₀-ₜ]/u.test(sign) ? '\\textsubscript' : /[²³¹⁰-ⁿ]/u.test(sign) ? '\\textsuperscript' : '';
    return `${place}{${texText(plain)}}`;
  }
  // pdfLaTeX stops at a character that it does not know, so it gets the character's number.
  const code = (sign.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return `\\ifdefined\\Umathcode ${sign}\\else{\\tiny U+${code}}\\fi{}`;
}

export const texText = (text: string): string => Array.from(text.normalize('NFC'), texSign).join('');
