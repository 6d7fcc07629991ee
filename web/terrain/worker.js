// Reads files for a page. It is bundled whole, decoders included.
import { decode } from "./decode.js";

addEventListener("message", async ({ data: { module, request } }) => {
  try {
    const terrain = await decode(module, request, { onProgress: (share) => postMessage({ share }) });
    postMessage({ terrain }, { transfer: [terrain.data.buffer] });
  } catch (error) {
    const { message, kinds } = /** @type {import("./types.js").Refusal} */ (error);
    postMessage({ error: message, kinds });
  }
});
