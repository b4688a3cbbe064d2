export const MOST_SEED = 999_999_999;

/** A fresh seed for Python's dice. */
export function freshSeed() {
  return (crypto.getRandomValues(new Uint32Array(1))[0] % MOST_SEED) + 1;
}
