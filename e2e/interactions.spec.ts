// SCORM's interactions on a platform that behaves as ILIAS does. No browser is needed.

import { expect, test } from "@playwright/test";
import { Attempt } from "../public/scorm-attempt.js";

/** It counts from 0 on each visit, replaces rows by index, and refuses a gap and a 251st row. */
class Platform {
  readonly rows: Record<string, string>[] = [];
  readonly refused: string[] = [];
  #suspendData = "";

  visit(ids: string[]): Attempt {
    let count = 0;
    const set = (name: string, value: string) => {
      if (name === "cmi.suspend_data") this.#suspendData = value;
      const [, index, field] = /^cmi\.interactions\.(\d+)\.(.*)/.exec(name) ?? [];
      if (value.length > 4096 || Number(index) > Math.min(count, 249)) this.refused.push(name);
      else if (field) {
        if (Number(index) === count) this.rows[count++] = {};
        this.rows[Number(index)][field] = value;
      }
      return "true";
    };
    const get = (name: string) => (name === "cmi.suspend_data" ? this.#suspendData : `${count}`);
    const done = () => "true";
    const runtime = { LMSInitialize: done, LMSCommit: done, LMSFinish: done };
    return new Attempt({ ...runtime, LMSGetValue: get, LMSSetValue: set }, ids);
  }

  last(id: string): string | undefined {
    return this.rows.filter((row) => row.id === id).at(-1)?.student_response;
  }
}

function answer(attempt: Attempt, exercise: string, answer: string): void {
  const story = JSON.stringify({ tries: 1, hint: 0 });
  attempt.record({ exercise, answer, status: "wrong", points: 0, objection: null, story });
}

test("a second visit keeps the first one's answers", () => {
  const platform = new Platform();
  const first = platform.visit(["A", "B", "C"]);
  answer(first, "A", "one");
  answer(first, "A", "two |@ three");
  answer(first, "B", "four");
  answer(platform.visit(["A", "B", "C"]), "C", "five");
  answer(platform.visit(["A", "B", "C"]), "B", "six");
  expect(["A", "B", "C"].map((id) => platform.last(id))).toEqual(["two |@ three", "six", "five"]);
  expect(platform.refused).toEqual([]);
});

test("after hundreds of tries, each exercise still has its last answer", () => {
  const ids = Array.from({ length: 30 }, (_, number) => `E${number}`);
  const platform = new Platform();
  for (const visit of [1, 2]) {
    const attempt = platform.visit(ids);
    for (const id of ids) {
      for (let round = 1; round <= 20; round++) answer(attempt, id, `${id} ${visit} ${round}`);
    }
  }
  expect(ids.map((id) => platform.last(id))).toEqual(ids.map((id) => `${id} 2 20`));
  expect(platform.refused).toEqual([]);
});
