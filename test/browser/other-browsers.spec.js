import { expect, test } from "@playwright/test";
import { missing } from "../../tools/lib/browsers.js";
import { openInFirefox } from "../../tools/lib/firefox.js";
import { host } from "../../tools/lib/host.js";
import { visit } from "../../tools/lib/visit.js";
import { openInWebKit } from "../../tools/lib/webkit.js";
import { roomFor } from "../../web/element/room.js";
import { figure, pool, post, smoke, water } from "./element/fixture.js";

const browsers = {
  Firefox: [openInFirefox, missing("firefox-esr", "firefox-esr", "firefox")],
  WebKit: [openInWebKit, missing("webkit2gtk-driver", "WebKitWebDriver") || missing("xvfb", "Xvfb")],
};

/** Runs in the browser: clicks, moves a slider, and reports what came of it. */
async function smokeTest() {
  const { a } = window;
  await customElements.whenDefined("eddy-sim");
  await a.ready;
  const canvas = a.shadowRoot.querySelector("canvas");
  const { x: clientX, y: clientY } = a.toClient(32, 16);
  for (const type of ["pointerdown", "pointerup"]) {
    canvas.dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true, composed: true }));
  }
  const slider = a.shadowRoot.querySelector("[name=friction]");
  slider.value = slider.max;
  slider.dispatchEvent(new Event("input"));
  for (let i = 0; i < 20; i++) await new Promise((next) => a.addEventListener("frame", next, { once: true }));
  const context = new OffscreenCanvas(9, 9).getContext("2d");
  context.drawImage(await createImageBitmap(await a.snapshot()), 0, 0, 9, 9);
  const [corner, centre] = [0, 4].map((at) => String(context.getImageData(at, at, 1, 1).data));
  const { width, height } = canvas.getBoundingClientRect();
  const onPage = performance.getEntriesByType("resource").some(({ name }) => name.endsWith("session.js"));
  const first = {
    ...(await a.stats()),
    ...(await a.params),
    painted: corner !== centre,
    aspect: width / height,
    onPage,
  };

  const next = (type) =>
    new Promise((heard) => a.addEventListener(type, ({ detail }) => heard(detail), { once: true }));
  const until = async (holds) => {
    while (!(await holds())) await new Promise((resume) => setTimeout(resume, 30));
  };
  Object.assign(a, { paused: true, color: "color-mix(in srgb, red, var(--unset, red))" });
  const [{ color }] = await Promise.all([next("action"), a.randomDrop()]);
  await a.stamp("I", { x: 32, y: 16, size: 5 });
  const logo = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path d="M0 0h2v1H0z"/></svg>';
  await a.stamp(new Blob([logo], { type: "image/svg+xml" }), { x: 10, y: 10, size: 8 });
  const wall = Math.min((await a.probe(32, 16)).wall, (await a.probe(13, 11)).wall);
  Object.assign(a, { fit: "fill", style: "width: 200px; height: 200px", controls: "none" });
  await until(async () => (await a.describe()).width === 45);
  await a.show({ labels: [{ x: 9, y: 9, text: "A label" }], camera: { zoom: 2 } });
  await until(() => a.shadowRoot.querySelector("[part=label]") && a.toClient(45, 0).x - a.toClient(0, 0).x > 399);
  return { ...first, color, wall };
}

/** Runs in the browser, on a page of its own: what depends most on layout, observers and events. */
async function pageTest({ smoke, water, pool, room }) {
  const until = async (what, holds) => {
    window.waitsFor = what;
    while (!(await holds())) await new Promise((resume) => setTimeout(resume, 30));
  };
  const add = (markup, scene) => {
    document.body.insertAdjacentHTML("afterbegin", markup);
    return Object.assign(document.querySelector("eddy-sim"), { scene });
  };
  const point = (sim, type, x, y) => {
    const { x: clientX, y: clientY } = sim.toClient(x, y);
    const event = new PointerEvent(type, { clientX, clientY, bubbles: true, composed: true });
    sim.shadowRoot.querySelector("canvas").dispatchEvent(event);
  };
  const report = {};

  const first = add(`<eddy-sim controls paused sync=s><div style="padding-top: ${room}"></div></eddy-sim>`, water);
  const kept = document.body.offsetHeight;
  await import("/eddy/eddy.js");
  await first.ready;
  report.shift = document.body.offsetHeight - kept;

  const second = add('<eddy-sim sync=s camera="0.6 0.9 1" style="rotate: 5deg"></eddy-sim>', water);
  await second.ready;
  for (const type of ["pointerdown", "pointerup"]) point(second, type, 40, 20);
  report.shared = (await first.probe(40, 20)).depth > 0;
  await first.play();
  await until("a group's time", async () => (await first.stats()).time > 0.1);
  await Promise.all([first.pause(), second.pause()]);
  report.lag = (await first.stats()).time - (await second.stats()).time;
  second.remove();

  report.refusal = await first.load({ model: "lava" }).catch(({ message }) => message);
  await first.load({ ...pool, bodies: [{ shape: "box", x: 2, y: 1.6, size: [0.6, 0.6, 0.3] }] });
  first.controls = "stage";
  report.stage = (await first.nextStage()).name === (await first.describe()).stages[0].name;
  await first.play();
  point(first, "pointerdown", 2, 1.6);
  point(first, "pointermove", 4, 1.6);
  await until("a dragged body", async () => (await first.bodies())[0].x > 3.9);
  point(first, "pointerup", 4, 1.6);
  await first.pause();

  const third = add('<eddy-sim paused obstacles=b walls="var(--wall, red)"></eddy-sim>', smoke);
  await third.ready;
  const { x, y } = third.toClient(40, 8);
  third.insertAdjacentHTML("afterend", `<b style="position: fixed; left: ${x}px; top: ${y}px; padding: 40px"></b>`);
  await until("an obstacle", async () => (await third.probe(43, 11)).wall > 0.5);
  third.style.setProperty("--wall", "teal");
  await until("the theme", async () => (await third.describe()).walls === "#008080");

  const frame = document.createElement("iframe");
  await new Promise((onload) => document.body.prepend(Object.assign(frame, { onload, srcdoc: "<!doctype html>" })));
  frame.contentDocument.body.append(third);
  report.radius = frame.contentWindow.getComputedStyle(third.shadowRoot.querySelector(".stage")).borderRadius;
  await third.play();
  await until("a moved figure", async () => (await third.stats()).time > 0);
  return report;
}

for (const [name, [open, absent]] of Object.entries(browsers)) {
  test(`in ${name} it runs in a worker from another origin, and on the page without one, and fits into a post`, async () => {
    test.skip(Boolean(absent), String(absent));
    const other = await host();
    const page = post(`${figure(smoke, "controls")}<script src="/test.js"></script>`, `${other.url}/eddy.js`);
    const given = { smoke, water, pool, room: roomFor({ aspect: 2, controls: "", model: "terrain" }) };
    const files = {
      "/index.html":
        '<iframe src="/worker.html" height="400"></iframe><iframe src="/page.html" height="400"></iframe><iframe src="/post.html" width="400" height="700"></iframe><script src="/all.js"></script>',
      "/worker.html": page,
      "/page.html": page,
      "/test.js": `window.result = (${smokeTest})().catch(String)`,
      "/post.html": `<!doctype html><body><script>window.result = Promise.race([
        (${pageTest})(${JSON.stringify(given)}).catch(String),
        new Promise((giveUp) => setTimeout(() => giveUp("It waits for " + window.waitsFor), 80_000)),
      ])</script>`,
      "/all.js": `onload = async () =>
        fetch("/", { method: "POST", body: JSON.stringify(await Promise.all([0, 1, 2].map((i) => frames[i].result))) })`,
    };
    const headers = (path) => (path === "/page.html" ? { "Content-Security-Policy": "worker-src 'none'" } : {});
    const results = await visit(open, { folders: { "/eddy/": "dist" }, files, headers }).finally(other.close);
    expect(results.pop()).toEqual({
      ...{ shift: 0, shared: true, lag: expect.closeTo(0), refusal: expect.stringContaining("model") },
      ...{ stage: true, radius: "10px" },
    });
    for (const [i, result] of results.entries()) {
      expect(result).toMatchObject({ friction: 1, painted: true, aspect: expect.closeTo(2, 1), onPage: i === 1 });
      expect([result.color, Math.round(result.wall)]).toEqual(["#ff0000", 1]);
      expect(Math.min(result.time, result.mass)).toBeGreaterThan(0);
    }
  });
}
