/**
 * JSON as a run of letters and digits, which mail, chat programs and blog engines leave alone: a checksum and
 * the deflated text, in base 64 with `9`, `+` and `/` written as `90`, `91` and `92`.
 */
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { GrundyError } from '../../engine/error';
import { cutOff, refuse, tooLarge, type Format } from './refusals';

export const LARGEST_DOCUMENT = 1_000_000;

const ESCAPED = '9+/';
/** Deflate expands about a thousandfold at most, so a piece of this size overshoots the limit by little. */
const PIECE = 512;

/** FNV-1a, of 32 bits. Stored formats hang on it: never change a result. */
export function checksum(bytes: Uint8Array): number {
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

export function requireRoom(bytes: number, format: Format, most = LARGEST_DOCUMENT): void {
  if (bytes > most) refuse(tooLarge(format, most), 'limit');
}

/** What `dictionary` holds costs next to nothing, and the same one is needed to unpack. */
export function pack(value: unknown, dictionary?: Uint8Array): string {
  const text = strToU8(JSON.stringify(value));
  const sum = new Uint8Array(4);
  new DataView(sum.buffer).setUint32(0, checksum(text));
  return btoa(strFromU8(sum, true) + strFromU8(deflateSync(text, { level: 9, dictionary }), true))
    .replace(/=+$/, '')
    .replace(/[9+/]/g, (sign) => `9${ESCAPED.indexOf(sign)}`);
}

export function joined(pieces: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

function inflate(bytes: Uint8Array, format: Format, dictionary?: Uint8Array): Uint8Array {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate({ dictionary }, (piece) => {
    size += piece.length;
    requireRoom(size, format);
    pieces.push(piece);
  });
  for (let at = 0; at < bytes.length; at += PIECE) {
    stream.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
  }
  return joined(pieces);
}

export function unpack(packed: string, format: Format, dictionary?: Uint8Array): unknown {
  requireRoom(packed.length / 2, format);
  try {
    const base64 = packed.replace(/9(.?)/g, (_, digit: string) => ESCAPED[parseInt(digit)] ?? '!');
    const bytes = strToU8(atob(base64), true);
    const text = inflate(bytes.subarray(4), format, dictionary);
    if (checksum(text) === new DataView(bytes.buffer).getUint32(0)) return JSON.parse(strFromU8(text));
  } catch (error) {
    if (error instanceof GrundyError) throw error;
  }
  return refuse(cutOff(format));
}
