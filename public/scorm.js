// The launch page of a SCORM package. It frames the tutor, and hands its results to the platform.

import { Attempt, findRuntime } from "./scorm-attempt.js";

/** @typedef {ReturnType<Attempt["tally"]>} Tally */

const ENGLISH = {
  /** @param {Tally} tally */
  tally: ({ score, solved, helped, unproved }) =>
    `Score: ${score} of 100 · solved: ${solved} · solved with help: ${helped} · no difference found: ${unproved}`,
  unrecorded:
    "The learning platform is not recording your results. Hand them in with “Copy my answers”.",
};
const GERMAN = {
  /** @param {Tally} tally */
  tally: ({ score, solved, helped, unproved }) =>
    `Punkte: ${score} von 100 · gelöst: ${solved} · mit Hilfe gelöst: ${helped} · kein Unterschied gefunden: ${unproved}`,
  unrecorded:
    "Die Lernplattform speichert deine Ergebnisse nicht. Gib sie mit „Meine Antworten kopieren“ ab.",
};

const isGerman = navigator.language.startsWith("de");
const texts = isGerman ? GERMAN : ENGLISH;
const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));
const status = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));
document.documentElement.lang = isGerman ? "de" : "en";

/** @returns {Promise<Attempt | undefined>} */
async function begin() {
  const runtime = findRuntime(window);
  /** @type {{ exercises: { id: string }[] }} */
  const { exercises } = await (await fetch("course.json")).json();
  if (String(runtime?.LMSInitialize("")) !== "true" || !runtime) return undefined;
  return new Attempt(
    runtime,
    exercises.map((exercise) => exercise.id),
  );
}

const attempt = await begin().catch(console.error);

function showStatus() {
  status.textContent = attempt?.isRecorded ? texts.tally(attempt.tally()) : texts.unrecorded;
}

addEventListener("message", ({ source, origin, data }) => {
  if (source !== frame.contentWindow || origin !== location.origin) return;
  if (data?.type !== "nile-record") return;
  attempt?.record(data);
  showStatus();
});
addEventListener("pagehide", () => attempt?.finish());
showStatus();
frame.src = "index.html#course";
