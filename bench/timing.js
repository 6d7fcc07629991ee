/** @param {number[]} values @param {number} share */
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** @param {number[]} values */
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @param {() => unknown} work */
export function once(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/**
 * Milliseconds per call of each piece of work: the median of batches taken in turn, so that a busy
 * moment on the machine falls on all alike.
 * @param {(() => unknown)[]} works
 * @param {number} [rounds]
 */
export function time(works, rounds = 15) {
  const batchMs = 12;
  const counts = works.map((work) => {
    let count = 0;
    for (let spent = 0; spent < 3 * batchMs; count++) spent += once(work);
    return Math.ceil(count / 3);
  });
  const samples = works.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < rounds; round++) {
    works.forEach((work, w) => {
      const batch = () => {
        for (let i = 0; i < counts[w]; i++) work();
      };
      samples[w].push(once(batch) / counts[w]);
    });
  }
  return samples.map((times) => quantile(times, 0.5));
}

/**
 * Milliseconds per call of each stage that Go reports.
 * @param {import("../web/engine.js").Simulation} sim
 * @param {() => unknown} work
 */
export function stages(sim, work, count = 100) {
  sim.profile();
  for (let i = 0; i < count; i++) work();
  return Object.entries(sim.profile(false))
    .filter(([, total]) => total / count >= 0.0005)
    .map(([name, total]) => `${name} ${(total / count).toFixed(3)}`)
    .join(", ");
}
