// A student's results in the data model of SCORM 1.2.

import { Interactions } from "./scorm-interactions.js";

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

const RESULTS = {
  solved: "correct",
  solved_with_help: "0.5",
  no_difference: "neutral",
  wrong: "wrong",
  not_understood: "unanticipated",
};

/**
 * `cmi.suspend_data` is the version, and then each status with its points and its exercises:
 * `3|solved 1 R1 R2|no_difference 0.5 R3`. After `|@` come the last interactions, which version 2
 * lacks.
 */
const VERSION = "3";
/** The standard's limit. */
const MAX_SUSPEND_LENGTH = 4096;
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
 * @param {string} suspendData
 * @returns {[string, Earned][]}
 */
function resumed(suspendData) {
  const [version, ...stored] = suspendData.split("|");
  const lists = {
    1: stored.map((ids, place) => `${LISTS_OF_VERSION_1[place]} ${ids}`),
    2: stored,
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
    const [standings, ...written] = runtime.LMSGetValue("cmi.suspend_data").split("|@");
    this.#interactions = new Interactions(runtime, ids.length, written.join("|@"));
    const stored = resumed(standings);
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
    const hasNewObjection = isNew || objection !== latest.objection;
    if (hasNewObjection || story !== latest.story) {
      const added = { isNew, hasNewObjection, hasNewStory: isNew || story !== latest.story };
      this.#interactions.write(id, { answer, result: RESULTS[status], objection, story }, added);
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

  /** @param {number} taken characters of the suspend data */
  #written(taken) {
    const room = MAX_SUSPEND_LENGTH - taken - 2;
    return room > 20 ? `|@${this.#interactions.suspended(room)}` : "";
  }

  #save() {
    /** @type {Map<string, string>} */
    const lists = new Map();
    for (const [id, { status, points }] of this.#best) {
      const head = `${status} ${points}`;
      lists.set(head, `${lists.get(head) ?? head} ${id}`);
    }
    const standings = [VERSION, ...lists.values()].join("|");
    const isKept = this.#set("cmi.suspend_data", standings + this.#written(standings.length));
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
