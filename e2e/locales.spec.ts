import fs from "node:fs";
import { Junk, Message, parse, Resource, serialize } from "@fluent/syntax";
import { expect, test } from "@playwright/test";

const APP = new URL("../app/", import.meta.url);

/** Each key, with the arguments that its message uses. */
function messages(lang: string): Record<string, string[]> {
  const { body } = parse(fs.readFileSync(new URL(`locales/${lang}.ftl`, APP), "utf8"), {});
  expect(body.filter((entry) => entry instanceof Junk)).toEqual([]);
  const argumentsOf = (message: Message) =>
    [...new Set(serialize(new Resource([message]), {}).match(/\$\w+/g))].sort();
  const entries = body.filter((entry) => entry instanceof Message);
  return Object.fromEntries(entries.map((entry) => [entry.id.name, argumentsOf(entry)]));
}

test("English and German have the same messages with the same arguments", () => {
  expect(messages("de")).toEqual(messages("en"));
});

test("the views use every message, and no other", () => {
  const source = fs
    .readdirSync(new URL("src", APP), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".rs"))
    .map((name) => fs.readFileSync(new URL(`src/${name}`, APP), "utf8"))
    .join("\n")
    .replace(/\/\/.*/g, "");
  const used = new Set([...source.matchAll(/\bt!\(\s*"([\w-]+)"/g)].map((match) => match[1]));
  expect([...used].sort()).toEqual(Object.keys(messages("en")).sort());
});
