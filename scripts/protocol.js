// Writes the client's types from the server's schema. With --check, it fails if they are out of date.
// The `python` on the path must have Foredeck, as .venv-test does.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const TYPES = "src/foredeck/web/static/js/protocol.d.ts";
const PROGRAM = "from foredeck.web.protocol.schema import sent_schema; import json; print(json.dumps(sent_schema()))";

const { $defs } = JSON.parse(execFileSync("python", ["-c", PROGRAM], { encoding: "utf8" }));
for (const definition of Object.values($defs)) {
  for (const field of Object.values(definition.properties)) delete field.title; // or each would get a type of its own
}
$defs.Line.properties.events = { tsType: "GameEvent[]" };
$defs.GameCard.properties.layout = $defs.GameBook.properties.layout = { $ref: "#/$defs/Layout" };

const types = await compile({ $defs, type: "object" }, "Protocol", {
  bannerComment: "// What the server sends. `npm run protocol` writes this file from the server's own types.",
  additionalProperties: false,
  unreachableDefinitions: true,
  style: { printWidth: 120 },
});
const text = types
  .replace(/^ \* This interface was referenced by.*\n.*\n/gm, "")
  .replace(/^\/\*\*\n \*\/\n|^ \*\n(?= \*\/)|^export interface Protocol \{\}\n/gm, "")
  .replace(/^export /gm, ""); // so that they are global, for JSDoc

if (!process.argv.includes("--check")) writeFileSync(TYPES, text);
else if (readFileSync(TYPES, "utf8") !== text) throw new Error(`${TYPES} is out of date. Run: npm run protocol`);
