// Lists what a zip or gzip file holds, and unpacks none of it to more than its stated size.
/** @import { Content, Member } from "./types.js" */
import { BlobReader, Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { partsOf } from "./content.js";
import { cutOff, refusal } from "./errors.js";
import { maxMembers } from "./limits.js";

/**
 * @template T
 * @param {string} format
 * @param {Promise<T>} unpacking
 */
const explained = (format, unpacking) =>
  unpacking.catch((cause) => {
    if (cause.message?.startsWith("terrain:")) throw cause;
    throw refusal(
      `the ${format} archive could not be unpacked: it may be cut off or damaged (${cause.message})`,
      cause,
    );
  });

/**
 * @param {Content} content
 * @param {string} name
 * @returns {Promise<Member[]>}
 */
export async function zipMembers(content, name) {
  const reader = "size" in content ? new BlobReader(content) : new Uint8ArrayReader(content);
  const zip = new ZipReader(reader, { useWebWorkers: false, checkSignature: true });
  /** @type {Member[]} */
  const members = [];
  async function list() {
    let count = 0;
    for await (const entry of zip.getEntriesGenerator()) {
      if (++count > maxMembers)
        throw refusal(`the archive holds over ${maxMembers} files; unpack it, and open those you need`);
      // macOS adds a hidden twin of each file.
      if (entry.directory || /(^|\/)(\.[^./]|__MACOSX)/.test(entry.filename)) continue;
      if (entry.encrypted) throw refusal("the archive has a password; unpack it, and open the elevation file inside");
      const load = () => explained("zip", entry.getData(new Uint8ArrayWriter()));
      members.push({ name: `${name}/${entry.filename}`, size: entry.uncompressedSize, load });
    }
  }
  await explained("zip", list());
  return members;
}

/**
 * @param {Content} content
 * @param {string} name
 * @returns {Promise<Member[]>}
 */
export async function gzipMembers(content, name) {
  const [leastSize, greatestRatio] = [18, 1032];
  const packed = partsOf(content);
  if (packed.size < leastSize) throw cutOff("gzip");
  const size = new DataView((await packed.read(packed.size - 4, packed.size)).buffer).getUint32(0, true);
  if (size > greatestRatio * packed.size) throw cutOff("gzip");
  return [{ name: name.replace(/\.gz$/i, ""), size, load: () => explained("gzip", gunzip(packed, size)) }];
}

/**
 * @param {ReturnType<typeof partsOf>} packed
 * @param {number} size as the file's last bytes state it
 */
async function gunzip(packed, size) {
  // Each byte may become a thousand, so the stream gets few at a time.
  const piece = 1 << 14;
  const bytes = new Uint8Array(size);
  let [taken, length] = [0, 0];
  const source = new ReadableStream({
    async pull(stream) {
      if (taken >= packed.size) return stream.close();
      taken += piece;
      stream.enqueue(await packed.read(taken - piece, taken));
    },
  });
  const sink = new WritableStream({
    write(part) {
      if (length + part.length > size) throw new Error("it holds more data than it says");
      bytes.set(part, length);
      length += part.length;
    },
  });
  await source.pipeThrough(new DecompressionStream("gzip")).pipeTo(sink);
  return bytes;
}
