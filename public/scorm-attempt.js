// A student's results in the data model of SCORM 1.2.

/**
 * @typedef {object} Runtime
 * @property {(empty: "") => string} LMSInitialize
 * @property {(empty: "") => string} LMSCommit
 * @property {(empty: "") => string} LMSFinish
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 *
 * @typedef {object} Result What the student would hand in. The tutor has judged it, and posts it.
 * @property {string} exercise
 * @property {string} answer
 * @property {keyof typeof RESULTS} status
 * @property {number} points
 * @property {string | null} objection
 * @property {string} story
 *
 * @typedef {{ status: string, points: number }} Earned
 */

/** The standard's limit on `student_response`. A longer answer goes on in `ID:2`, `ID:3`, … */
const MAX_RESPONSE_LENGTH = 255;
/** Platforms keep no more for certain. From here on, only an answer that gains points is written. */
const MAX_INTERACTIONS = 250;
/** Stands for a line break, which platforms refuse in a response. */
const LINE_BREAK = "\u2424";

const RESULTS = {
  solved: "correct",
  solved_with_help: "0.5",
  no_difference: "neutral",
  wrong: "wrong",
  not_understood: "unanticipated",
};

/**
 * `cmi.suspend_data` is the version, and then each status with its points and its exercises:
 * `2|solved 1 R1 R2|no_difference 0.5 R3`.
 */
const VERSION = "2";
/** Version 1 had only the ids, in these four lists: `1|R1 R2||R3|`. */
const LISTS_OF_VERSION_1 = [
  "solved 1",
  "no_difference 1",
  "solved_with_help 0.5",
  "no_difference 0.5",
];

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
 * @param {string} suspendData
 * @returns {[string, Earned][]}
 */
function resumed(suspendData) {
  const [version, ...stored] = suspendData.split("|");
  const lists = {
    1: stored.map((ids, place) => `${LISTS_OF_VERSION_1[place]} ${ids}`),
    [VERSION]: stored,
  };
  return (Reflect.get(lists, version) ?? []).flatMap((/** @type {string} */ list) => {
    const [status, points, ...ids] = list.split(" ");
    return ids.map((id) => [id, { status, points: Number(points) }]);
  });
}

export class Attempt {
  /** Whether the platform took the latest score. */
  isRecorded = true;
  /** @type {Map<string, Earned>} */
  #best;
  /** @type {Map<string, Result>} */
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
    const stored = resumed(runtime.LMSGetValue("cmi.suspend_data"));
    this.#best = new Map(stored.filter(([id]) => this.#ids.includes(id)));
    this.#save();
  }

  /** @param {Result} result */
  record(result) {
    const { answer, status, points, objection, story } = result;
    const id = encodeURIComponent(result.exercise);
    if (!this.#ids.includes(id)) return;
    const before = this.#best.get(id) ?? { status: "", points: 0 };
    const isProvedNow = before.status === "no_difference" && status !== before.status;
    const gains = points > before.points || (points === before.points && isProvedNow);
    if (gains) this.#best.set(id, { status, points });

    // The tutor posts an answer again when a hint is opened or an objection is made.
    const latest = this.#latest.get(id);
    const isNew = latest?.answer !== answer || latest.status !== status;
    if (gains || this.#interactions < MAX_INTERACTIONS) {
      if (isNew) this.#interactInParts(id, answer, RESULTS[status]);
      if (objection && (isNew || objection !== latest.objection)) {
        this.#interact(`${id}:objection`, objection, "neutral");
      }
      if (isNew || story !== latest.story) this.#interactInParts(`${id}:story`, story, "neutral");
    }
    this.#latest.set(id, result);
    this.#save();
  }

  tally() {
    const earned = [...this.#best.values()];
    /** @param {string} status */
    const count = (status) => earned.filter((own) => own.status === status).length;
    const points = earned.reduce((sum, own) => sum + own.points, 0);
    return {
      score: Math.floor((100 * points) / Math.max(this.#ids.length, 1)),
      solved: count("solved"),
      helped: count("solved_with_help"),
      unproved: count("no_difference"),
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
   * @param {string} text
   * @param {string} result
   */
  #interactInParts(id, text, result) {
    for (const [place, part] of responses(text).entries()) {
      this.#interact(place === 0 ? id : `${id}:${place + 1}`, part, result);
    }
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
    /** @type {Map<string, string>} */
    const lists = new Map();
    for (const [id, { status, points }] of this.#best) {
      const head = `${status} ${points}`;
      lists.set(head, `${lists.get(head) ?? head} ${id}`);
    }
    const standings = [VERSION, ...lists.values()].join("|");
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
