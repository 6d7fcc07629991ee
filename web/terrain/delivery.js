// Sorts what was given, archives unpacked, into the grids to read and their side files.
/** @import { Content, Given, Job, Member } from "./types.js" */
import { partsOf } from "./content.js";
import { refusal } from "./errors.js";
import { checkSize, maxMembers } from "./limits.js";
import { baseName, extensionOf, isSideFile, pathOf, sideFiles, stemOf } from "./names.js";

const archives = /^(zip|gz)$/;

/** Among several files, the grids are those of the first of these kinds that any is of. */
const ranks = [
  /^(tiff?|asc|hgt|flt|bil|bip|bsq|dem|xyz)$/,
  /^(raw|r16|r32)$/,
  /^(png|webp|jpe?g)$/,
  /^(txt|csv|grd|dat|)$/,
];

/** Agencies deliver these beside the heights: counts of sources, masks, errors and shaded relief. */
const otherLayers =
  /[-_](num|msk|stk|edm|flm|hem|wbm|att|hs|hillshade|browse|thumb)\.\w+$|(^|\/)(read_?me|licen[cs]e)[^/]*$/i;

/** @param {Given} given */
const memberOf = ({ name, content }) => ({ name, size: partsOf(content).size, load: async () => content });

/**
 * @param {Given[]} files
 * @param {Given[]} beside
 * @returns {Promise<(Member & Pick<Job, "beside">)[]>} the grids
 */
export async function sortDelivery(files, beside) {
  const members = await unpack(files.map(memberOf), 0, { bytes: 0, members: 0 });
  const sides = [...members, ...beside.map(memberOf)].filter(({ name }) => isSideFile(name));
  const grids = chooseGrids(members.filter(({ name }) => !isSideFile(name)));
  if (grids.length === 0) {
    const names = members.slice(0, 3).map(({ name }) => baseName(name));
    const advice = sides.length > 0 ? "; open a side file together with its grid" : "";
    throw refusal(`there is no elevation file here${names.length > 0 ? `, only ${names.join(", ")}` : ""}${advice}`);
  }
  return grids.map((grid) => ({ ...grid, beside: (kind) => readSideFile(grid, kind, sides, members) }));
}

/**
 * @param {Member[]} members
 * @param {number} depth the Ordnance Survey delivers a zip of zips
 * @param {{ bytes: number, members: number }} unpacked by all archives so far
 * @returns {Promise<Member[]>}
 */
async function unpack(members, depth, unpacked) {
  const found = [];
  for (const member of members) {
    const content = depth === 0 || archives.test(extensionOf(member.name)) ? await member.load() : undefined;
    const lister = content && (await listerOf(content));
    if (!content || !lister) {
      found.push(member);
      continue;
    }
    if (depth === 3) throw refusal("its archives lie over three deep; unpack it, and open the elevation file inside");
    const inside = await (await import("./archive.js"))[lister](content, member.name);
    for (const { size } of inside) unpacked.bytes += size;
    unpacked.members += inside.length;
    checkSize(unpacked.bytes, "the archive unpacks to");
    if (unpacked.members > maxMembers) throw refusal(`the archives hold over ${maxMembers} files`);
    found.push(...(await unpack(inside, depth + 1, unpacked)));
  }
  return found;
}

/** @param {Content} content */
async function listerOf(content) {
  const head = await partsOf(content instanceof Blob ? content.slice(0, 4) : content).read(0, 4);
  const [first, second, third, fourth] = head;
  if (first === 0x50 && second === 0x4b && third + 1 === fourth && third < 8) return "zipMembers";
  return first === 0x1f && second === 0x8b && third === 8 && fourth < 32 ? "gzipMembers" : undefined;
}

/** @param {Member[]} members */
function chooseGrids(members) {
  if (members.length <= 1) return members;
  const wanted = members.filter(({ name }) => !otherLayers.test(name));
  const ranked = ranks.map((rank) => wanted.filter(({ name }) => rank.test(extensionOf(name))));
  // Bytes with no name were given on purpose.
  const best = ranked.find((some) => some.length > 0) ?? [];
  return wanted.filter((member) => best.includes(member) || member.name === "");
}

/**
 * A side file has its grid's name. One that has no other file's name also serves, if it is the only one of its kind.
 * @param {Member} grid
 * @param {keyof typeof sideFiles} kind
 * @param {Member[]} sides
 * @param {Member[]} all
 */
async function readSideFile(grid, kind, sides, all) {
  const longest = 1 << 16;
  const ofKind = sides.filter(({ name }) => sideFiles[kind].test(extensionOf(name)));
  const belongs = (/** @type {Member} */ side, /** @type {Member} */ { name }) =>
    !isSideFile(name) && [stemOf(name), pathOf(name), stemOf(baseName(name))].includes(stemOf(side.name));
  const stray = ofKind.length === 1 && !all.some((other) => belongs(ofKind[0], other)) ? ofKind[0] : undefined;
  const side = ofKind.find((side) => belongs(side, grid)) ?? stray;
  if (!side) return undefined;
  if (side.size === 0) throw refusal(`${baseName(side.name)} is empty; copy it again, or open the grid without it`);
  if (side.size > longest) throw refusal(`${baseName(side.name)} is too long for a side file`);
  return new TextDecoder().decode(await partsOf(await side.load()).read(0, longest));
}
