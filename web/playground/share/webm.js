import {
  BufferTarget,
  getFirstEncodableVideoCodec,
  Output,
  Quality,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";

/**
 * @param {number} rate frames per second
 * @returns {Promise<import("./clip.js").Encoder>}
 */
export async function startWebm(rate) {
  const codec = await getFirstEncodableVideoCodec(["vp9", "vp8"]);
  if (!codec) throw new Error("This browser cannot encode WebM here: that takes WebCodecs and HTTPS. Choose GIF.");
  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  const source = new VideoSampleSource({ codec, quality: new Quality({ bitrate: 4e6 }) });
  output.addVideoTrack(source, { frameRate: rate });
  await output.start();
  return {
    async add({ data, width, height }, timestamp) {
      // Encoders halve the colour rows, so they want an even number of them.
      const codedHeight = height - (height % 2) || 1;
      const shape = { codedWidth: width, codedHeight, timestamp, duration: 1 / rate };
      const sample = new VideoSample(data.slice(), { format: "RGBX", ...shape });
      await source.add(sample).finally(() => sample.close());
    },
    async finish() {
      await output.finalize();
      return new Blob([output.target.buffer ?? ""], { type: "video/webm" });
    },
    cancel: () => output.cancel(),
  };
}
