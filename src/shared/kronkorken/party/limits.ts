/** What a party may hold. Texts are counted in characters. */
export const LIMITS = {
  youngest: 18,
  oldest: 100,
  /** Beside the guest of honour. */
  guests: 60,
  name: 24,
  place: 24,
  title: 40,
  quote: 160,
  lines: 12,
  line: 160,
  postscript: 300,
  /** A longer address makes a code too fine to scan from a round bottle. */
  address: 200,
  photoMegabytes: 40,
  fileMegabytes: 5,
  pastedList: 50_000,
} as const;

/** What a player writes on the certificate. */
export const SIGNATURE_LETTERS = 40;
export const GREETING_LETTERS = 140;
