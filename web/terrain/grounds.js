/**
 * Where the scenes of real places keep their ground. Each address is spelt out, so that a bundler finds the file.
 * @type {Record<string, string>}
 */
export const groundUrls = {
  yosemite: new URL("./yosemite.bin", import.meta.url).href,
  "st-helens": new URL("./st-helens.bin", import.meta.url).href,
};
