/** Fetches and starts the engine. Later calls share the first one's instance. */
export function load(): Promise<Engine>;

/** Each method runs on the calling thread, for a few seconds at worst, and may throw a {@link NileError}. */
export interface Engine {
  /** The words of a language up to a length. */
  members(request: MembersRequest): MembersResponse;
  /** Whether two languages are the same, with a proof or a word. */
  compare(request: PairRequest): CompareResponse;
  /** What an English or German description means. */
  translate(request: TranslateRequest): TranslateResponse;
  /** The mistakes in an attempt, and its repair. */
  explain(request: PairRequest): ExplainResponse;
  /** A language as a sentence. */
  describe(request: DescribeRequest): DescribeResponse;
}

export type Language =
  | { nile: string }
  | { regex: string }
  | { grammar: string }
  | { set: string }
  | { dfa: string }
  | { nfa: string }
  | { pda: string }
  /** A file's text. Its format is known by its content. */
  | { file: string };

export interface CommonRequest {
  /** A string of symbols. It is optional where a language other than Nile shows them. */
  alphabet?: string;
  /** For sentences and messages. English is the default. */
  lang?: "en" | "de";
}

export interface MembersRequest extends CommonRequest {
  language: Language;
  max_len: number;
}

export interface MembersResponse {
  /** Shortest first, then in the alphabet's order. */
  words: string[];
  /** How doubtful input was read. */
  notes: string[];
}

export interface PairRequest extends CommonRequest {
  solution: Language;
  attempt: Language;
}

export interface CompareResponse {
  verdict: "equivalent" | "different" | "undecided";
  /** A word in the solution only. */
  missing: string | null;
  /** A word in the attempt only. */
  extra: string | null;
  /** True only where that is proved. */
  no_missing: boolean;
  /** True only where that is proved. */
  no_extra: boolean;
  /** When undecided: no word up to this length differs. */
  checked_len: number | null;
  /** When equivalent: how that was proved. */
  proof: string | null;
}

export interface TranslateRequest extends CommonRequest {
  alphabet: string;
  text: string;
}

export interface TranslateResponse {
  /** Likeliest first, no two proved equivalent. Empty unless the translator is sure. */
  readings: { nile: string }[];
  /** Up to three, if it is unsure. Have the writer confirm one before you judge it. */
  guesses: { nile: string }[];
}

export interface ExplainResponse {
  mistakes: { kind: string; message: string }[];
  /** The attempt, mended, as Nile. It is proved equivalent to the solution. */
  repaired: string | null;
}

export interface DescribeRequest extends CommonRequest {
  language: Language;
}

/** Both are null if no short expression was found. */
export interface DescribeResponse {
  nile: string | null;
  text: string | null;
}

export type ErrorKind = "request" | "syntax" | "alphabet" | "limit";

/** Why a request got no answer. It is never a verdict, and the engine goes on working. */
export class NileError extends Error {
  private constructor();
  kind: ErrorKind;
  /** The part of the request at fault. */
  field: string | null;
}
