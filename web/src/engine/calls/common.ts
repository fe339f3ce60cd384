/** The types that several subjects share. */

/** A whole number in decimal digits, where it may be too large for a JavaScript number. */
export type Decimal = string;

/** Who wins: the previous player, the next player, Left or Right. */
export type Outcome = 'P' | 'N' | 'L' | 'R';

export type Player = 'left' | 'right';

/** A row of Grundy values, in the narrowest array that holds them. */
export type Values = Uint8Array | Uint16Array | Uint32Array;
