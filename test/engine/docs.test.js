// The docs' samples of JavaScript and JSON run, and their links lead somewhere.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { createSimulation } from "../../dist/engine.js";
import { pages, samples } from "../support/docs.js";

const folder = mkdtempSync(join(tmpdir(), "eddy-docs-"));
cpSync("dist", folder, { recursive: true });
writeFileSync(join(folder, "package.json"), '{"type": "module"}');
after(() => rmSync(folder, { recursive: true }));

for (const { name, code } of samples("js")) {
  test(name, () => {
    writeFileSync(join(folder, "sample.js"), code);
    assert.doesNotThrow(() => execFileSync(process.execPath, ["sample.js"], { cwd: folder }));
  });
}

for (const { name, code } of samples("json")) {
  test(name, async () => {
    const sim = await createSimulation(JSON.parse(code));
    sim.step(5);
    assert.ok(sim.stats().time > 0);
  });
}

test("links, and the make targets that the docs name, exist", () => {
  const makefile = readFileSync("Makefile", "utf8");
  for (const { path, text } of pages) {
    for (const [, target] of text.replace(/^```.*?^```/gms, "").matchAll(/\]\((?!https?:|#)([^)#]+)/g)) {
      assert.ok(existsSync(join(dirname(path), target)), `${path} links to ${target}`);
    }
    for (const [, target] of text.matchAll(/(?:^|`)make ([a-z-]+)/gm)) {
      assert.match(makefile, new RegExp(`^${target}:`, "m"), `${path} names make ${target}`);
    }
  }
});

test("the kernel that CONTRIBUTING shows is real code", () => {
  const [{ code }] = samples("go").filter(({ name }) => name.startsWith("CONTRIBUTING"));
  assert.ok(readFileSync("sim/internal/lanes/rows.go", "utf8").includes(code));
});
