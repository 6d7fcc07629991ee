// What holds for every article. The claims of each are in a file of its own.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { models } from "../../web/generated/catalog.js";
import { figuresOf } from "../support/articles.js";

for (const article of Object.keys(models)) {
  test(`the article on ${article} has short figures, and uses each of its documents`, () => {
    const figures = figuresOf(article);
    for (const { id, html } of figures) assert.ok(html.split("\n").length <= 5, `${id} takes over five lines`);
    const used = new Set(figures.flatMap(({ sims }) => sims.flatMap(({ src }) => src ?? [])));
    assert.deepEqual([...used, "index.html"].sort(), readdirSync(`examples/articles/${article}`).sort());
  });
}

test("the shipped articles run no script but Eddy's, and every link in them leads to a file", () => {
  for (const folder of ["", ...Object.keys(models)].map((name) => join("dist/articles", name))) {
    const html = readFileSync(join(folder, "index.html"), "utf8");
    assert.match(html.match(/<script.*?>/gs).join(), /^<script type="module" src="[./]+eddy\.js">$/);
    for (const [, address] of html.matchAll(/(?:href|src)="([^"?#]*)/g)) {
      assert.ok(existsSync(join(folder, address)), `${folder} links to ${address}`);
    }
  }
});
