// What a reader gets through <eddy-sim>: the wait for the first frame, the frame rate, and the page's own thread.

const watchMs = 3000;

/** @type {import("./suites.js").Suite} */
export async function* element() {
  await import(new URL("../eddy.js", import.meta.url).href);
  const flat = ["ink", "wind-tunnel", "wing", "island", "delta", "pool", "harbour", "splash", "breaker"];
  const figures = [
    ...flat.map((scene) => [scene, "top"]),
    ...["island", "delta", "pool", "yosemite"].map((scene) => [scene, "tilted"]),
  ];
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
    figure.style.width = "1440px";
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
    const asked = performance.now();
    await figure.pause();
    for (let i = 0; i < 100; i++) await figure.stats();
    yield { ...row, "ms per call": (performance.now() - asked) / 100 };
    figure.remove();
  }
}
