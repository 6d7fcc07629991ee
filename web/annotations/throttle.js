/** @param {number} ms */
export const rest = (ms) => new Promise((resume) => setTimeout(resume, ms));

/**
 * Wraps a job so that one run goes at a time. Calls that come meanwhile make one more run.
 * @param {() => Promise<unknown>} job
 * @param {number} [restMs] the least time between runs
 * @returns {() => Promise<void>}
 */
export function throttle(job, restMs = 0) {
  let [running, wanted] = [false, false];
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await job();
        if (restMs) await rest(restMs);
      }
    } finally {
      running = false;
    }
  };
}
