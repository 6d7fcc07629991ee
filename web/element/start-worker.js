import { locate, packed } from "../engine/locate.js";

/**
 * Starts a module worker from any origin. Where workers are forbidden it throws, or the worker fires `error`.
 * @param {URL} script
 */
export function startWorker(script) {
  const url = locate(script);
  if (url.origin === origin && !packed(url)) return new Worker(url, { type: "module" });
  // A worker's own URL cannot be on another origin, but what it imports can.
  const stub = URL.createObjectURL(
    new Blob([packed(url) ?? `import ${JSON.stringify(url)}`], { type: "text/javascript" }),
  );
  try {
    return new Worker(stub, { type: "module" });
  } finally {
    URL.revokeObjectURL(stub);
  }
}
