import { expect, test } from "@playwright/test";
import { missing } from "../../tools/lib/browsers.js";
import { openInFirefox } from "../../tools/lib/firefox.js";
import { host } from "../../tools/lib/host.js";
import { visit } from "../../tools/lib/visit.js";
import { openInWebKit } from "../../tools/lib/webkit.js";
import { figure, post, smoke } from "./element/fixture.js";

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

for (const [name, [open, absent]] of Object.entries(browsers)) {
  test(`in ${name} it runs in a worker from another origin, and on the page without one`, async () => {
    test.skip(Boolean(absent), String(absent));
    const other = await host();
    const page = post(`${figure(smoke, "controls")}<script src="/test.js"></script>`, `${other.url}/eddy.js`);
    const files = {
      "/index.html":
        '<iframe src="/worker.html" height="400"></iframe><iframe src="/page.html" height="400"></iframe><script src="/all.js"></script>',
      "/worker.html": page,
      "/page.html": page,
      "/test.js": `window.result = (${smokeTest})().catch(String)`,
      "/all.js": `onload = async () => fetch("/", { method: "POST", body: JSON.stringify([await frames[0].result, await frames[1].result]) })`,
    };
    const headers = (path) => (path === "/page.html" ? { "Content-Security-Policy": "worker-src 'none'" } : {});
    const results = await visit(open, { files, headers }).finally(other.close);
    for (const [i, result] of results.entries()) {
      expect(result).toMatchObject({ friction: 1, painted: true, aspect: expect.closeTo(2, 1), onPage: i === 1 });
      expect([result.color, Math.round(result.wall)]).toEqual(["#ff0000", 1]);
      expect(Math.min(result.time, result.mass)).toBeGreaterThan(0);
    }
  });
}
