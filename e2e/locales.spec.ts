import fs from "node:fs";
import { Junk, Message, parse, Resource, serialize } from "@fluent/syntax";
import { expect, test } from "@playwright/test";

const APP = new URL("../app/", import.meta.url);
/** Each adds a file of its own to the texts that all pages share. */
const PAGES = ["presenter", "instructor"];

/** Each key, with the arguments that its message uses. */
function messages(file: string): Record<string, string[]> {
  const { body } = parse(fs.readFileSync(new URL(`locales/${file}.ftl`, APP), "utf8"), {});
  expect(body.filter((entry) => entry instanceof Junk)).toEqual([]);
  const argumentsOf = (message: Message) =>
    [...new Set(serialize(new Resource([message]), {}).match(/\$\w+/g))].sort();
  const entries = body.filter((entry) => entry instanceof Message);
  const found = Object.fromEntries(entries.map((entry) => [entry.id.name, argumentsOf(entry)]));
  expect(Object.keys(found), "no key stands twice").toHaveLength(entries.length);
  return found;
}

function keysUsed(isWanted: (file: string) => boolean): string[] {
  const source = fs
    .readdirSync(new URL("src", APP), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".rs") && isWanted(name))
    .map((name) => fs.readFileSync(new URL(`src/${name}`, APP), "utf8"))
    .join("\n")
    .replace(/^\s*\/\/.*/gm, "");
  return [...new Set([...source.matchAll(/\bt!\(\s*"([\w-]+)"/g)].map((match) => match[1]))].sort();
}

test("English and German have the same messages with the same arguments", () => {
  for (const prefix of ["", ...PAGES.map((page) => `${page}-`)]) {
    expect(messages(`${prefix}de`)).toEqual(messages(`${prefix}en`));
  }
});

test("the views use every message, and no other", () => {
  const shared = Object.keys(messages("en")).sort();
  expect(keysUsed((file) => !PAGES.some((page) => file.startsWith(page)))).toEqual(shared);
  for (const page of PAGES) {
    const own = keysUsed((file) => file.startsWith(page)).filter((key) => !shared.includes(key));
    expect(own).toEqual(Object.keys(messages(`${page}-en`)).sort());
  }
});
