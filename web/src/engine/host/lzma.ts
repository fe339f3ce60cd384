/**
 * Unpacks Igor Pavlov's LZMA, which makes the WebAssembly a fifth smaller than deflate does. It reads only
 * what the build writes: four bytes of length, then a raw stream with lc = 2, lp = 0 and pb = 0.
 */

/** Each is the chance, out of 2048, that the next bit in its context is 0. */
const chances = (count: number): Uint16Array => new Uint16Array(count).fill(1024);

/** With this bit flipped, unsigned numbers compare as signed ones. */
const SIGN = -0x80000000;

class RangeDecoder {
  /**
   * The range and the code, both unsigned. As fields they would be boxed, because Chromium's small integers
   * have only 31 bits.
   */
  private readonly registers = new Int32Array(2);

  constructor(
    private readonly bytes: Uint8Array,
    private at: number,
  ) {
    // A stream opens with a zero, and then the first code.
    this.registers.set([-1, new DataView(bytes.buffer, bytes.byteOffset).getInt32(at + 1)]);
    this.at += 5;
  }

  /** Masks take the place of branches, which no processor can predict in well-packed data. */
  bit(model: Uint16Array, context: number): number {
    const range = this.registers[0] ?? 0;
    const code = this.registers[1] ?? 0;
    const chance = model[context] ?? 0;
    const bound = Math.imul(range >>> 11, chance);
    const bit = Number((code ^ SIGN) >= (bound ^ SIGN));
    const ifOne = ~(bit - 1);
    // The chance goes a 32nd of the way to 0 or to 2048.
    model[context] = chance - ((chance - (~ifOne & (2048 - 31))) >> 5);
    this.store((bound + (ifOne & (range - bound - bound))) | 0, (code - (ifOne & bound)) | 0);
    return bit;
  }

  /** A number, highest bit first, where each bit's context is the bits before it. */
  tree(model: Uint16Array, base: number, bits: number): number {
    let node = 1;
    for (let i = 0; i < bits; i++) node = node * 2 + this.bit(model, base + node);
    return node - (1 << bits);
  }

  /** The same, lowest bit first. */
  reversedTree(model: Uint16Array, base: number, bits: number): number {
    const mirrored = this.tree(model, base, bits);
    let number = 0;
    for (let i = 0; i < bits; i++) number = number * 2 + ((mirrored >> i) & 1);
    return number;
  }

  evenBits(bits: number): number {
    let number = 0;
    for (let i = 0; i < bits; i++) {
      const half = (this.registers[0] ?? 0) >>> 1;
      const above = ((this.registers[1] ?? 0) - half) | 0;
      const ifZero = above >> 31;
      this.store(half, (above + (ifZero & half)) | 0);
      number = number * 2 + ifZero + 1;
    }
    return number;
  }

  /** Takes in a byte whenever the range has room for one. */
  private store(range: number, code: number): void {
    if (range >>> 24 === 0) {
      range <<= 8;
      code = (code << 8) | (this.bytes[this.at++] ?? 0);
    }
    this.registers[0] = range;
    this.registers[1] = code;
  }
}

function lengthReader(source: RangeDecoder): () => number {
  const [size, short, middling, long] = [chances(2), chances(8), chances(8), chances(256)];
  return () => {
    if (!source.bit(size, 0)) return 2 + source.tree(short, 0, 3);
    return source.bit(size, 1) ? 18 + source.tree(long, 0, 8) : 10 + source.tree(middling, 0, 3);
  };
}

function distanceReader(source: RangeDecoder): (length: number) => number {
  const [slots, near, lowest] = [chances(256), chances(128), chances(16)];
  return (length) => {
    const slot = source.tree(slots, Math.min(length - 2, 3) * 64, 6);
    if (slot < 4) return slot + 1;
    const bits = (slot >> 1) - 1;
    const base = (2 + (slot & 1)) << bits;
    if (slot < 14) return base + source.reversedTree(near, base - slot, bits) + 1;
    return base + source.evenBits(bits - 4) * 16 + source.reversedTree(lowest, 0, 4) + 1;
  };
}

/** `guess` is the byte at which the last copy broke off, or −1. It is context for as long as it agrees. */
function literalReader(source: RangeDecoder): (previous: number, guess: number) => number {
  const model = chances(4 * 768);
  return (previous, guess) => {
    let node = 1;
    for (let i = 7, agrees = guess >= 0; i >= 0; i--) {
      const guessed = (guess >> i) & 1;
      const bit = source.bit(model, (previous >> 6) * 768 + (agrees ? 256 + 256 * guessed : 0) + node);
      agrees &&= bit === guessed;
      node = node * 2 + bit;
    }
    return node - 256;
  };
}

export function unpackLzma(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const out = new Uint8Array(new DataView(packed.buffer, packed.byteOffset).getUint32(0));
  const source = new RangeDecoder(packed, 4);
  const [literal, distance] = [literalReader(source), distanceReader(source)];
  const [newLength, repeatLength] = [lengthReader(source), lengthReader(source)];
  const [isCopy, isRepeat, isLong, age] = [chances(12), chances(12), chances(12), chances(36)];
  /** The last four distances, latest first. */
  const recent = [1, 1, 1, 1];
  /** The kinds of the last few steps. Below 7, the last was a literal. */
  let state = 0;

  for (let at = 0; at < out.length;) {
    const afterCopy = state >= 7;
    if (!source.bit(isCopy, state)) {
      out[at] = literal(out[at - 1] ?? 0, afterCopy ? (out[at - (recent[0] ?? 0)] ?? 0) : -1);
      at++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      continue;
    }
    let length: number;
    let rank = 0;
    let back: number;
    if (source.bit(isRepeat, state)) {
      while (rank < 3 && source.bit(age, rank * 12 + state)) rank++;
      length = rank > 0 || source.bit(isLong, state) ? repeatLength() : 1;
      back = recent[rank] ?? 0;
      state = afterCopy ? 11 : length === 1 ? 9 : 8;
    } else {
      rank = 3;
      length = newLength();
      back = distance(length);
      state = afterCopy ? 10 : 7;
    }
    for (; rank > 0; rank--) recent[rank] = recent[rank - 1] ?? 0;
    recent[0] = back;
    for (; length > 0; length--, at++) out[at] = out[at - back] ?? 0;
  }
  return out;
}
