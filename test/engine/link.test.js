import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { createSimulation, scenes } from "../../dist/engine.js";
import { readScene } from "../../web/document.js";
import { decodeLink, encodeLink, maxLinkBytes, safeLinkLength } from "../../web/link.js";

const linkOf = (text) => `#s=1.${deflateSync(text).toString("base64url")}`;
const sample = { version: 1, scene: "pool", params: { g: 1.62 }, caption: "<b>Ünï</b> 🌊" };

test("a link of format version 1 opens", async () => {
  assert.deepEqual(
    await decodeLink(
      "#s=1.eJyrVipLLSrOzM9TsjLUUSpOTs1LVbJSKsjPz1HSUSpILErMLVayqlZKV7Iy1DMzqtVRSk4sKAErV7JJsjs8J-_wehv9JDuFD_N7upRqAe_tGv0",
    ),
    sample,
  );
});

test("every built-in scene comes back from a link that is short enough to offer", async () => {
  for (const scene of scenes) {
    const sim = await createSimulation({ scene });
    const link = await encodeLink(sim.toScene());
    assert.match(link, /^#s=1\.[\w-]+$/);
    assert.ok(link.length < safeLinkLength, `${scene}: ${link.length}`);
    assert.deepEqual(await decodeLink(link), JSON.parse(JSON.stringify(sim.toScene())));
    sim.dispose();
  }
});

test("a field's typed array comes back as a list", async () => {
  assert.deepEqual(await decodeLink(await encodeLink({ fields: { depth: Float32Array.of(1, 2) } })), {
    fields: { depth: [1, 2] },
  });
});

test("another hash is no link, and a newer, cut-off or foreign one says so", async () => {
  for (const hash of ["", "#", "#section"]) assert.equal(await decodeLink(hash), undefined);
  await assert.rejects(decodeLink("#s=2.AAAA"), /version 2, which is newer/);
  const link = await encodeLink(sample);
  for (let end = 3; end < link.length; end++) await assert.rejects(decodeLink(link.slice(0, end)), /cut off/);
  for (const text of ["null", "[]", "7", "{", ""]) await assert.rejects(decodeLink(linkOf(text)), /damaged/);
});

test("a link is refused just past its limit, and a bomb is not inflated", async () => {
  const padded = (size) => linkOf(`{}${" ".repeat(size - 2)}`);
  assert.deepEqual(await decodeLink(padded(maxLinkBytes)), {});
  await assert.rejects(decodeLink(padded(maxLinkBytes + 1)), /too big/);
  await assert.rejects(decodeLink(`#s=1.${"A".repeat(maxLinkBytes)}`), /too big/);
  // Had it read on to the missing end, it would call the link cut off.
  await assert.rejects(decodeLink(padded(16 * maxLinkBytes).slice(0, -40)), /too big/);
});

test("a changed link gives the same document or a clear error", async () => {
  let seed = 1;
  const below = (n) => {
    seed = (seed * 48271) % 2147483647;
    return seed % n;
  };
  const link = await encodeLink(sample);
  const letters = "AZaz09-_.=%#&/ \0é";
  for (let round = 0; round < 1500; round++) {
    const changed = [...link];
    for (let edits = 1 + below(3); edits > 0; edits--) {
      changed.splice(3 + below(link.length), below(3), letters[below(letters.length)].repeat(below(3)));
    }
    await decodeLink(changed.join("")).then(
      (document) => assert.deepEqual(document, sample),
      (error) => assert.match(error.message, /^This link (is cut off|has format version)/),
    );
  }
});

test("a scene document opens in any usual encoding, and a broken one names its source", () => {
  const text = JSON.stringify(sample, null, 2).replaceAll("\n", "\r\n");
  for (const mark of ["", "\ufeff"]) {
    const little = Buffer.from(mark + text, "utf16le");
    for (const bytes of [Buffer.from(mark + text), little, Buffer.from(little).swap16()]) {
      assert.deepEqual(readScene(bytes), sample);
    }
  }
  for (const broken of ["{", "[]", "null", ""])
    assert.throws(() => readScene(broken, "src"), /^Error: src: expected JSON/);
});

test("a mistake in a scene document is given its line", () => {
  const values = ["NaN", "'x'", "[1,]", "[,1]", "", "tru", ".5", "1 2", '{"a": 1,}', "// why", '"a\\qb"'];
  for (const value of values) {
    assert.throws(() => readScene(`{\r\n"caption": "\\" [,",\r\n"seed": ${value},\r\n"loop": 1}`), /line 3\b/, value);
  }
  assert.throws(() => readScene('{\n"seed":'), /line 2\b/);
});
