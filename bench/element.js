// What a reader gets through <eddy-sim>: the wait for the first frame, the frame rate, and the page's own thread.

const watchMs = 4000;

/** @type {import("./suites.js").Suite} */
export async function* element() {
  await import(new URL("../eddy.js", import.meta.url).href);
  for (const scene of ["ink", "wind-tunnel", "island", "delta", "pool"]) {
    let longest = 0;
    let last = performance.now();
    const pulse = setInterval(() => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    }, 4);
    const started = performance.now();
    const figure = /** @type {any} */ (document.createElement("eddy-sim"));
    figure.setAttribute("scene", scene);
    figure.style.width = "1000px";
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
      "first frame ms": firstMs,
      "frames per second": (1000 * frames) / watchMs,
      "compute ms per frame": figure.frameMs,
      "picture width": (await createImageBitmap(await figure.snapshot())).width,
      "longest pause of the page, ms": longest,
    };
    const asked = performance.now();
    await figure.pause();
    for (let i = 0; i < 100; i++) await figure.stats();
    yield { ...row, "ms per call": (performance.now() - asked) / 100 };
    figure.remove();
  }
}
