import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { en } from "../src/i18n/en";
import { nl } from "../src/i18n/nl";

const repository = resolve(import.meta.dirname, "../../../..");

// The services write refusal.New(code, "REASON", "sentence", …), and the engine refusal{"REASON", "sentence"}.
const definition = /refusal(?:\.New\([\w.]+,\s*|\{)"([A-Z_]+)",\s*(?:"(.*?)"|`(.*?)`)[,)}]/g;
const definitionStart = /refusal(?:\.New\(|\{")/g;

function goSources(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === "node_modules" ? [] : goSources(path);
    if (!entry.name.endsWith(".go") || entry.name.endsWith("_test.go")) return [];
    const source = readFileSync(path, "utf8");
    return source.includes("\npackage refusal\n") ? source.replaceAll(" New(codes", " refusal.New(codes") : source;
  });
}

function placeholders(text: string): string[] {
  return text.match(/\{\w+\}/g) ?? [];
}

const source = ["services", "pkg/otys"].flatMap((folder) => goSources(join(repository, folder))).join("\n");
const refusals = Array.from(source.matchAll(definition), ([, reason = "", quoted, raw]) => ({
  reason,
  sentence: quoted ?? raw ?? "",
}));

test("every refusal in the Go code is written so that these tests can read it", () => {
  assert.equal(refusals.length, source.match(definitionStart)?.length);
});

test("every reason has a Dutch text", () => {
  assert.deepEqual(
    refusals.filter(({ reason }) => !nl.refusals[reason]),
    [],
  );
});

for (const { languageName, refusals: texts } of [en, nl]) {
  test(`${languageName} has no text for a reason that the server never gives`, () => {
    const given = new Set(refusals.map(({ reason }) => reason));
    assert.deepEqual(
      Object.keys(texts).filter((reason) => !given.has(reason)),
      [],
    );
  });

  test(`${languageName} uses only arguments that come with the reason`, () => {
    const unfit = refusals.filter(({ reason, sentence }) =>
      placeholders(texts[reason] ?? "").some((name) => !sentence.includes(name)),
    );
    assert.deepEqual(unfit, []);
  });
}
