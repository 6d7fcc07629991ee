// Eddy where people publish: through Markdown, through bundlers, in React, and in the oldest browsers.
import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { test as base, expect } from "@playwright/test";
import { build } from "esbuild";
import { oldestBrowsers } from "../../tools/build/site.js";
import { missing } from "../../tools/lib/browsers.js";
import { host } from "../../tools/lib/host.js";
import { encodeLink } from "../../web/link.js";
import { iframe, snippet } from "../../web/playground/share/snippets.js";
import { expectLiveFigures } from "../support/figures.js";

const test = base.extend({
  /** The React example, with the packed Eddy and the other tools installed beside it. */
  project: [
    async ({ browserName }, use) => {
      const folder = mkdtempSync(join(tmpdir(), `eddy-${browserName}-`));
      const run = async (program, ...args) => (await promisify(execFile)(program, args, { cwd: folder })).stdout;
      const tarball = resolve(
        "release",
        readdirSync("release").find((name) => name.endsWith(".tgz")),
      );
      for (const source of ["examples/react", "test/package/toolbox"]) cpSync(source, folder, { recursive: true });
      await run("npm", "install", "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-save", tarball);
      const require = createRequire(join(folder, "package.json"));
      await use({ folder, run, require, load: (name) => import(pathToFileURL(require.resolve(name))) });
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  /** Serves a folder with Eddy under /eddy/, and opens it. */
  visit: async ({ page }, use) => {
    const sites = [];
    await use(async (folder, files) => {
      sites.push(await host({ folders: { "/": folder, "/eddy/": "dist" }, files }));
      await page.goto(sites.at(-1).url);
    });
    for (const site of sites) site.close();
  },
});

const caption = `"Quoted" -- *not stressed*, <b>&amp; {{ no template }} {% nor tag %} </script>`;
const scene = { model: "smoke", width: 32, height: 16, caption };

/** A post with each kind of snippet that Share gives. `wrap` is what the host needs around one. */
async function markdown(wrap = (html) => html) {
  globalThis.location = { href: "http://eddy.invalid/eddy/" };
  const room = { aspect: 2, model: "smoke", controls: "g" };
  const snippets = [
    snippet({ controls: "g" }, room, scene),
    snippet({ scene: "honey", alt: caption }, {}),
    snippet({ src: "/scene.json" }, {}),
    iframe({ controls: "g" }, await encodeLink(scene), room, caption),
  ];
  const post = snippets.map((html) => `Some *prose*.\n\n${wrap(html)}\n\n`).join("");
  return post.replaceAll("http://eddy.invalid", "");
}

const renderers = {
  "markdown-it": async ({ load }) =>
    (await load("markdown-it")).default({ html: true, typographer: true }).render(await markdown()),
  async kramdown({ folder, run }) {
    test.skip(Boolean(missing("kramdown", "kramdown")));
    writeFileSync(join(folder, "post.md"), await markdown());
    return run("kramdown", "post.md");
  },
  "Hugo, with its defaults and the shortcode": async (project) =>
    hugo(project, await markdown((html) => `{{< eddy-paste >}}\n${html}\n{{< /eddy-paste >}}`), ""),
  "Hugo, with HTML allowed": async (project) =>
    hugo(project, await markdown(), "[markup.goldmark.renderer]\nunsafe = true\n"),
};

async function hugo({ folder, run }, post, settings) {
  test.skip(Boolean(missing("hugo", "hugo")));
  const site = join(folder, "hugo");
  cpSync("examples/hugo", site, { recursive: true });
  writeFileSync(join(site, "content/_index.md"), `---\ntitle: A post\n---\n${post}`);
  writeFileSync(join(site, "config.toml"), settings, { flag: "a" });
  await run("hugo", "--source", site, "--cacheDir", join(folder, "cache"));
  return readFileSync(join(site, "public/index.html"), "utf8");
}

for (const [name, render] of Object.entries(renderers)) {
  test(`every kind of snippet runs after ${name}`, async ({ page, project, visit }) => {
    await visit(project.folder, { "/index.html": await render(project), "/scene.json": JSON.stringify(scene) });
    await expect(page.locator("em")).toHaveCount(4);
    await expect(page.locator("eddy-sim")).toHaveCount(3);
    await expectLiveFigures(page);
    await page.locator("iframe").scrollIntoViewIfNeeded();
    const framed = await (await page.locator("iframe").elementHandle()).contentFrame();
    await expectLiveFigures(framed);
    for (const frame of [page, framed]) {
      const first = frame.locator("eddy-sim").first();
      expect(await first.evaluate((sim) => sim.describe())).toMatchObject({ caption, width: 32 });
    }
    await expect(page.locator("[scene=honey]")).toHaveAttribute("alt", caption);
    const [stage, picture] = await Promise.all(["stage", "picture"].map((p) => framed.locator(`.${p}`).boundingBox()));
    expect(Math.abs(stage.height - picture.height) + Math.abs(stage.width - picture.width)).toBeLessThan(2);
  });
}

/** The figure runs in a worker, and what it loads on demand is found too. */
async function expectBundledFigure(page) {
  await expectLiveFigures(page);
  expect(page.workers().length).toBeGreaterThan(0);
  await page.locator("eddy-sim").evaluate((sim) => sim.show({ labels: [{ x: 1, y: 1, text: "Loaded late" }] }));
  await expect(page.getByText("Loaded late")).toBeVisible();
}

async function expectReactApp(page) {
  await expectBundledFigure(page);
  await expect(page.locator("output")).not.toHaveText("0 s");
  await page.getByLabel("World").selectOption("Moon");
  const state = (sim) => Promise.all([sim.params, sim.describe(), sim.stats()]);
  const [{ g }, { caption }, { time }] = await page.locator("eddy-sim").evaluate(state);
  expect([g, caption, time >= 1]).toEqual([1.62, "Blocks afloat in a pool", true]);
}

test("the React example passes TypeScript, which also refuses a wrong property", async ({ project }) => {
  const wrong = '// @ts-expect-error\nexport const wrong = <eddy-sim paused={3} className="figure" />;\n';
  const right =
    'export const right = <eddy-sim paused controls="g" pipeDepth={2} className="a" style={{ top: 0 }} />;\n';
  writeFileSync(join(project.folder, "src/typed.tsx"), wrong + right);
  expect(await project.run(resolve("node_modules/.bin/tsc")).catch((error) => error.stdout)).toBe("");
});

for (const [version, load] of [
  [7, (project) => project.load("vite7")],
  [8, () => import("vite")],
]) {
  test(`the React example runs under Vite ${version}, served and built`, async ({ page, project, visit }) => {
    const vite = await load(project);
    expect(Number.parseInt(vite.version, 10)).toBe(version);
    const config = { root: project.folder, configFile: false, logLevel: "error" };
    const server = await vite.createServer({
      ...config,
      optimizeDeps: { force: true, entries: "index.html" },
      server: { host: "127.0.0.1", port: 0 },
    });
    try {
      await page.goto((await server.listen()).resolvedUrls.local[0]);
      await expectReactApp(page);
      await page.goto("about:blank");
    } finally {
      await server.close();
    }
    await vite.build(config);
    expect(readdirSync(join(project.folder, "dist/assets")).join()).not.toMatch(/\.wasm-.*\.js/);
    await visit(join(project.folder, "dist"));
    await expectReactApp(page);
  });
}

const plainPage = {
  "/index.html": '<script type="module" src="main.js"></script><eddy-sim scene="st-helens"></eddy-sim>',
};

test("it runs after webpack 5 with no configuration", async ({ page, project: { folder, require }, visit }) => {
  writeFileSync(join(folder, "plain.js"), 'import "eddy/eddy.js";');
  const output = { path: join(folder, "webpack") };
  const options = {
    mode: "production",
    context: folder,
    entry: "./plain.js",
    output,
    optimization: { minimize: false },
  };
  expect((await promisify(require("webpack"))(options)).toJson().errors).toEqual([]);
  expect(readdirSync(output.path).filter((name) => name.endsWith(".wasm"))).not.toEqual([]);
  await visit(output.path, plainPage);
  await expectBundledFigure(page);
});

for (const splitting of [false, true]) {
  test(`it runs after esbuild, ${splitting ? "with" : "without"} splitting`, async ({ page, project, visit }) => {
    const outdir = join(project.folder, `esbuild-${splitting}`);
    const stdin = { contents: 'import "eddy/eddy.js";', resolveDir: project.folder };
    await build({ stdin, entryNames: "main", bundle: true, format: "esm", splitting, outdir });
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await visit(outdir, plainPage);
    await expectBundledFigure(page);
    expect(fetched.filter((url) => url.includes(".wasm"))).toHaveLength(Number(splitting));
  });
}

test("the built scripts use nothing that the oldest browsers lack", async ({ project }) => {
  const { api, javascript } = project.require("@mdn/browser-compat-data");
  const since = (entry, browser) => [entry.__compat.support[browser]].flat().find((s) => !s.flags)?.version_added;
  const versions = (entry) =>
    Object.entries(oldestBrowsers).map(([browser, oldest]) => {
      const added = Number.parseFloat(String(since(entry, browser)).replace("≤", ""));
      return added - Number(oldest);
    });
  const members = Object.entries({ ...api, ...javascript.builtins }).flatMap(([owner, entries]) =>
    Object.entries(entries).map(([name, entry]) => ({ owner, name: name.replace("_static", ""), entry })),
  );
  const known = members.filter(({ entry }) => entry.__compat);
  const old = ({ entry }) => versions(entry).every((excess) => excess <= 0);
  const oldNames = new Set(known.filter(old).map(({ name }) => name));
  // A method with a telling name that nothing older has is known by that. Any other counts when called on its class.
  const calls = known
    .filter((member) => !old(member) && !versions(member.entry).some(Number.isNaN))
    .map(({ owner, name }) =>
      name === owner ? `new ${name}(` : `${oldNames.has(name) || !/[A-Z]/.test(name) ? owner : ""}.${name}(`,
    );
  expect(calls).toContain(".canParse(");
  const scripts = ["eddy", "embed", "engine", "module", "worker", "session", "labels", "gauges", "pictures", "main"];
  const found = scripts.flatMap((name) => {
    const code = readFileSync(`dist/${name}.js`, "utf8");
    // Eddy's own methods may share a name with a new one.
    const own = (call) => new RegExp(`[};](async )?${call.slice(1, -1)}\\([^()]*\\)\\{`).test(code);
    return calls.filter((call) => code.includes(call) && !own(call)).map((call) => `${name}.js: ${call}`);
  });
  expect([...new Set(found)]).toEqual([]);
});
