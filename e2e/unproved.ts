/** aⁿbⁿ, and one more word that is too long to show. So there is neither a proof nor a word. */
export const UNPROVED = [
  "S -> T | A",
  "T -> aTb | ε",
  ...[..."ABCDEF"].map((left, place) => `${left} -> ${"BCDEFa".charAt(place).repeat(8)}`),
].join("\n");
