import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import english from "../../lang/en.json";
import { fromRoot } from "../../tools/paths.js";

function check(text) {
  const folder = mkdtempSync(join(tmpdir(), "starthrow-lang-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "xx.json"), text);
  const { status, stdout, stderr } = spawnSync(process.execPath, [fromRoot("tools/lang.js"), join(folder, "xx.json")], {
    encoding: "utf8",
  });
  return { status, lines: (stdout + stderr).trim().split("\n") };
}

test("a whole file passes, with a byte order mark too", () => {
  expect(check(`\uFEFF${JSON.stringify(english)}`)).toEqual({ status: 0, lines: [expect.stringMatching(/^0 of \d+/)] });
});

test("it lists what is missing or blank, what has other placeholders, and what is not used", () => {
  const texts = structuredClone(english);
  delete texts.STARTHROW.Session.end;
  delete texts.STARTHROW.Session.route;
  Object.assign(texts.STARTHROW.Session, { name: "Sitzung {nummer}", money: " ", old: "Alt" });
  expect(check(JSON.stringify({ ...texts, "STARTHROW.Session.route": "Die Route" }))).toEqual({
    status: 1,
    lines: [
      'Missing: STARTHROW.Session.end = "End session"',
      'Missing: STARTHROW.Session.money = "Money"',
      "Placeholders: STARTHROW.Session.name should have {number}",
      "Not used: STARTHROW.Session.old",
      expect.stringMatching(/^2 of \d+ texts are missing, and 1 have/),
    ],
  });
});

test("a file that is not JSON is named", () => {
  expect(check("{ oops")).toEqual({ status: 2, lines: [expect.stringContaining("xx.json cannot be read as JSON")] });
});
