// What a reader gets through <eddy-sim>: the wait for the first frame, the frame rate, and the page's own thread.

const watchMs = 2000;

/** @type {import("./suites.js").Suite} */
export async function* element({ createSimulation, scenes }) {
  await import(new URL("../eddy.js", import.meta.url).href);
  const figures = [];
  for (const scene of scenes) {
    const sim = await createSimulation({ scene });
    figures.push([scene, "top"], ...(sim.describe().traits.threeD ? [[scene, "tilted"]] : []));
    sim.dispose();
  }
  for (const [scene, camera] of figures) {
    let longest = 0;
    let last = performance.now();
    const pulse = setInterval(() => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    }, 4);
    const started = performance.now();
    const figure = /** @type {any} */ (document.createElement("eddy-sim"));
    figure.setAttribute("scene", scene);
    figure.setAttribute("camera", camera);
    figure.style.cssText = "width: 1440px; height: 810px";
    document.body.append(figure);
    await figure.ready;
    const firstMs = performance.now() - started;

    await new Promise((done) => setTimeout(done, watchMs));
    let frames = 0;
    figure.addEventListener("frame", () => frames++);
    await new Promise((done) => setTimeout(done, watchMs));
    clearInterval(pulse);
    const row = {
      scene,
      camera,
      "first frame ms": firstMs,
      "frames per second": (1000 * frames) / watchMs,
      "compute ms per frame": figure.frameMs,
      "picture width": figure.shadowRoot.querySelector("canvas").width,
      "longest pause of the page, ms": longest,
    };
    await figure.pause();
    await new Promise((done) => setTimeout(done, 100));
    const asked = performance.now();
    for (let i = 0; i < 20; i++) await figure.stats();
    yield { ...row, "ms per call": (performance.now() - asked) / 20 };
    figure.remove();
  }
}
