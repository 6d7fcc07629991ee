// Runs the suites that the address names, and posts each table back to run.js.
import { element } from "./element.js";
import { suites } from "./suites.js";

/** @param {object} message */
const post = (message) => fetch("/", { method: "POST", body: JSON.stringify(message) });

try {
  const engine = await import(new URL("../engine.js", import.meta.url).href);
  for (const suite of location.search.slice(1).split(",")) {
    const rows = [];
    for await (const row of { ...suites, element }[/** @type {"element"} */ (suite)](engine)) rows.push(row);
    await post({ suite, rows });
  }
  await post({});
} catch (error) {
  await post({ error: String(error) });
}
