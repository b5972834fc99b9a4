// A student's results in the data model of SCORM 1.2.

/**
 * @typedef {object} Runtime
 * @property {(empty: "") => string} LMSInitialize
 * @property {(empty: "") => string} LMSCommit
 * @property {(empty: "") => string} LMSFinish
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 *
 * @typedef {object} Result What the tutor posts to the page that frames it.
 * @property {string} exercise
 * @property {string} answer
 * @property {keyof typeof RESULTS} status
 * @property {number} hints
 * @property {(keyof typeof OBJECTIONS)[]} objections
 */

/** The standard's limit on `student_response`. A longer answer goes on in `ID:2`, `ID:3`, … */
const MAX_RESPONSE_LENGTH = 255;
/** Platforms keep no more for certain. From here on, only an answer that gains points is written. */
const MAX_INTERACTIONS = 250;
/** Stands for a line break, which platforms refuse in a response. */
const LINE_BREAK = "\u2424";
const FIRST_HELPING_HINT = 2;

const OBJECTIONS = { not_meant: "That's not what I meant.", think_right: "I think I'm right." };
const RESULTS = {
  solved: "correct",
  solved_with_help: "0.5",
  no_difference: "neutral",
  wrong: "wrong",
  not_understood: "unanticipated",
};

/**
 * What an exercise can come to, best first, and its points. `cmi.suspend_data` is the version and
 * then the ids at each of these: `1|R1 R2||R3|`.
 */
const POINTS = { solved: 1, unproved: 1, helped: 0.5, unprovedHelped: 0.5 };
const STANDINGS = /** @type {(keyof typeof POINTS)[]} */ (Object.keys(POINTS));
const VERSION = "1";

/**
 * Looks in the frames around `start`, and then in those around the window that opened them.
 * @param {Window} start
 * @returns {Runtime | undefined}
 */
export function findRuntime(start) {
  for (let frame = start; ; frame = frame.parent) {
    try {
      const runtime = Reflect.get(frame, "API");
      if (runtime) return runtime;
    } catch {
      // A frame of another origin.
    }
    if (frame.parent === frame) {
      return frame.opener && frame.opener.top !== frame ? findRuntime(frame.opener) : undefined;
    }
  }
}

/**
 * No cut falls beside a blank, which a spreadsheet would trim, or within a character.
 * @param {string} answer
 */
function responses(answer) {
  let rest = answer.trim().replace(/\r\n|[\r\n\u2028\u2029]/g, LINE_BREAK);
  const parts = [];
  while (rest.length > MAX_RESPONSE_LENGTH) {
    let cut = MAX_RESPONSE_LENGTH;
    while (cut > 0 && /^[\s\ud800-\udbff]|\s$/.test(rest.slice(cut - 1, cut + 1))) cut--;
    cut ||= MAX_RESPONSE_LENGTH;
    parts.push(rest.slice(0, cut));
    rest = rest.slice(cut);
  }
  return [...parts, rest];
}

/**
 * @param {Result} result
 * @returns {keyof typeof POINTS | undefined}
 */
function standing({ status, hints }) {
  if (status === "solved") return "solved";
  if (status === "solved_with_help") return "helped";
  if (status !== "no_difference") return undefined;
  return hints < FIRST_HELPING_HINT ? "unproved" : "unprovedHelped";
}

export class Attempt {
  /** Whether the platform took the latest score. */
  isRecorded = true;
  /** @type {Map<string, keyof typeof POINTS>} */
  #best = new Map();
  /** @type {Map<string, { answer: string, status: string, objections: string[] }>} */
  #latest = new Map();
  #began = Date.now();
  #runtime;
  #ids;
  #interactions;

  /**
   * @param {Runtime} runtime initialised
   * @param {string[]} ids of the course's exercises
   */
  constructor(runtime, ids) {
    this.#runtime = runtime;
    this.#ids = ids.map(encodeURIComponent);
    this.#interactions = Number(runtime.LMSGetValue("cmi.interactions._count")) || 0;
    const [version, ...lists] = runtime.LMSGetValue("cmi.suspend_data").split("|");
    for (const [place, name] of version === VERSION ? STANDINGS.entries() : []) {
      const known = lists[place]?.split(" ").filter((id) => this.#ids.includes(id));
      for (const id of known ?? []) this.#best.set(id, name);
    }
    this.#save();
  }

  /** @param {Result} result */
  record(result) {
    const { answer, status, objections } = result;
    const id = encodeURIComponent(result.exercise);
    if (!this.#ids.includes(id)) return;
    const [before, now] = [this.#best.get(id), standing(result)];
    const gains = now && (!before || STANDINGS.indexOf(now) < STANDINGS.indexOf(before));
    if (gains) this.#best.set(id, now);

    // The tutor posts an answer again when a hint is opened or an objection is made.
    const latest = this.#latest.get(id);
    const isNew = latest?.answer !== answer || latest.status !== status;
    if (gains || this.#interactions < MAX_INTERACTIONS) {
      for (const [place, part] of isNew ? responses(answer).entries() : []) {
        this.#interact(place === 0 ? id : `${id}:${place + 1}`, part, RESULTS[status]);
      }
      if (objections.length > (isNew ? 0 : latest.objections.length)) {
        const text = objections.map((objection) => OBJECTIONS[objection]).join(" ");
        this.#interact(`${id}:objection`, text, "neutral");
      }
    }
    this.#latest.set(id, { answer, status, objections });
    this.#save();
  }

  tally() {
    const standings = [...this.#best.values()];
    /** @param {string[]} names */
    const count = (...names) => standings.filter((own) => names.includes(own)).length;
    const points = standings.reduce((sum, own) => sum + POINTS[own], 0);
    return {
      score: Math.floor((100 * points) / Math.max(this.#ids.length, 1)),
      solved: count("solved"),
      helped: count("helped"),
      unproved: count("unproved", "unprovedHelped"),
    };
  }

  finish() {
    const seconds = Math.floor((Date.now() - this.#began) / 1000);
    const time = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    const digits = time.map((part) => String(Math.floor(part)).padStart(2, "0"));
    this.#set("cmi.core.session_time", digits.join(":"));
    this.#runtime.LMSFinish("");
  }

  /**
   * @param {string} id
   * @param {string} response
   * @param {string} result
   */
  #interact(id, response, result) {
    const time = new Date().toTimeString().slice(0, 8);
    const fields = { id, type: "fill-in", time, student_response: response, result };
    for (const [name, value] of Object.entries(fields)) {
      this.#set(`cmi.interactions.${this.#interactions}.${name}`, value);
    }
    this.#interactions++;
  }

  #save() {
    const lists = STANDINGS.map((name) => this.#ids.filter((id) => this.#best.get(id) === name));
    const standings = [VERSION, ...lists.map((ids) => ids.join(" "))].join("|");
    const isKept = this.#set("cmi.suspend_data", standings);
    const isComplete = this.#best.size === this.#ids.length;
    this.#set("cmi.core.lesson_status", isComplete ? "completed" : "incomplete");
    this.#set("cmi.core.exit", "suspend");
    this.#set("cmi.core.score.min", "0");
    this.#set("cmi.core.score.max", "100");
    const isTaken = this.#set("cmi.core.score.raw", String(this.tally().score));
    this.isRecorded = String(this.#runtime.LMSCommit("")) === "true" && isKept && isTaken;
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  #set(name, value) {
    return String(this.#runtime.LMSSetValue(name, value)) === "true";
  }
}
