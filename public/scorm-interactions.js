// Writes answers as SCORM's interactions, so that the last one to each exercise is never lost.
//
// A platform may keep only 250. And ILIAS counts from 0 on each visit, overwrites by index, and
// refuses a gap. So the suspend data says how many there were, and holds the last answers.

/**
 * @typedef {import("./scorm-attempt.js").Runtime} Runtime
 * @typedef {[id: string, response: string, result: string]} Row
 * @typedef {{ answer: string, result: string, objection: string | null, story: string }} Content
 */

/** The standard's limit on `student_response`. A longer answer goes on in `ID:2`, `ID:3`, … */
const MAX_RESPONSE_LENGTH = 255;
const MAX_INTERACTIONS = 250;
/** Kept free for each exercise: for its answer, an objection and the story. */
const RESERVED = 3;
/** Stands for a line break, which platforms refuse in a response. */
const LINE_BREAK = "\u2424";

/**
 * No cut falls beside a blank, which a spreadsheet would trim, or within a character.
 * @param {string} id
 * @param {string} text
 * @param {string} result
 * @returns {Row[]}
 */
function inParts(id, text, result) {
  let rest = text.trim().replace(/\r\n|[\r\n\u2028\u2029]/g, LINE_BREAK);
  const parts = [];
  while (rest.length > MAX_RESPONSE_LENGTH) {
    let cut = MAX_RESPONSE_LENGTH;
    while (cut > 0 && /^[\s\ud800-\udbff]|\s$/.test(rest.slice(cut - 1, cut + 1))) cut--;
    cut ||= MAX_RESPONSE_LENGTH;
    parts.push(rest.slice(0, cut));
    rest = rest.slice(cut);
  }
  return [...parts, rest].map((part, place) => [place ? `${id}:${place + 1}` : id, part, result]);
}

/** @param {Row} row */
const exerciseOf = ([id]) => id.split(":")[0];

export class Interactions {
  #runtime;
  #exercises;
  #count;
  /** @type {Map<number, Row>} By index, as far as they are known. */
  #rows = new Map();

  /**
   * @param {Runtime} runtime
   * @param {number} exercises
   * @param {string} suspended on an earlier visit, or empty
   */
  constructor(runtime, exercises, suspended) {
    this.#runtime = runtime;
    this.#exercises = exercises;
    const loaded = Number(runtime.LMSGetValue("cmi.interactions._count")) || 0;
    this.#count = loaded;
    try {
      /** @type {[number, ...[number, ...Row][]]} */
      const [count, ...rows] = JSON.parse(suspended || "[0]");
      this.#count = Math.max(loaded, count);
      this.#rows = new Map(rows.map(([index, ...row]) => [index, row]));
    } catch (error) {
      console.error(error);
    }
    for (let index = loaded; index < this.#count; index++) {
      const row = this.#rows.get(index);
      // The type alone closes the gap, and leaves what else the platform has at that index.
      if (row) this.#put(index, row);
      else runtime.LMSSetValue(`cmi.interactions.${index}.type`, "fill-in");
    }
  }

  /**
   * @param {string} id
   * @param {Content} content
   * @param {{ isNew: boolean, hasNewObjection: boolean, hasNewStory: boolean }} added
   */
  write(id, { answer, result, objection, story }, added) {
    const own = this.#indices(id);
    const started = new Set([...this.#rows.values()].map(exerciseOf)).size;
    const isFull = this.#count >= MAX_INTERACTIONS - RESERVED * (this.#exercises - started + 2);
    const rows = [
      ...(isFull || added.isNew ? inParts(id, answer, result) : []),
      ...(objection && (isFull || added.hasNewObjection)
        ? inParts(`${id}:objection`, objection, "neutral")
        : []),
      ...(isFull || added.hasNewStory ? inParts(`${id}:story`, story, "neutral") : []),
    ];
    // Near the limit, an answer takes the place of the exercise's last rows.
    const reused = isFull ? own.slice(-rows.length) : [];
    for (const row of rows) this.#put(reused.shift() ?? this.#count++, row);
  }

  /**
   * The count, and each exercise's rows from its last answer on. Stories are the first to give way.
   * @param {number} room in characters
   */
  suspended(room) {
    const ids = new Set([...this.#rows.values()].map(exerciseOf));
    const last = [...ids].flatMap((id) => {
      const own = this.#indices(id);
      const answers = own.filter((index) => this.#rows.get(index)?.[0] === id);
      return own.filter((index) => index >= Math.max(...answers));
    });
    const rows = last.map((index) => [index, ...(this.#rows.get(index) ?? [])]);
    const isStory = (/** @type {(string | number)[]} */ row) => Number(/:story/.test(`${row[1]}`));
    rows.sort((one, other) => isStory(one) - isStory(other));
    while (rows.length && JSON.stringify([this.#count, ...rows]).length > room) rows.pop();
    return JSON.stringify([this.#count, ...rows]);
  }

  /** @param {string} id */
  #indices(id) {
    const own = [...this.#rows].filter(([, row]) => exerciseOf(row) === id);
    return own.map(([index]) => index).sort((one, other) => one - other);
  }

  /**
   * @param {number} index
   * @param {Row} row
   */
  #put(index, row) {
    const [id, response, result] = row;
    const time = new Date().toTimeString().slice(0, 8);
    const fields = { id, type: "fill-in", time, student_response: response, result };
    for (const [name, value] of Object.entries(fields)) {
      this.#runtime.LMSSetValue(`cmi.interactions.${index}.${name}`, value);
    }
    this.#rows.set(index, row);
  }
}
