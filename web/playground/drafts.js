// Works kept in this browser. No tab writes over what another tab has, and only a person deletes what was built.
import { noReadings } from "../annotations/readings.js";
import { answerTo, transact } from "./database.js";
import { essenceOf, isEdited, newId } from "./documents.js";

/** @import { SceneDocument } from "../engine/types.js" */
/** @import { Work } from "./documents.js" */

/**
 * "built" was changed by hand, "opened" is a file as it was read, and "watched" is kept only for its readings.
 * @typedef {"built" | "opened" | "watched"} Kind
 */

/**
 * A stored work. Those of Eddy 0.1 have no kind, revision, file or readings.
 * @typedef {{ id: string, work: Work, built: SceneDocument, changed: number, kind?: Kind, revision?: string }} Draft
 */

/**
 * Where this tab keeps a work, and what it last read or wrote there.
 * @typedef {object} Slot
 * @property {string} key the draft's id
 * @property {Kind} kind
 * @property {number} changed
 * @property {string} [revision]
 * @property {string} [essence] that of the work when it was first shown, or last written
 * @property {"stored" | "deleted"} [state]
 */

/** How many drafts are kept of those that hold nothing built by hand. */
const mostUnedited = 24;

/** @type {Map<string, Slot>} by the work's id */
const slots = new Map();

/** The drafts that this tab alone may write. */
const claimed = new Set();

/**
 * Takes a draft for as long as this page lives, unless another tab has it. Only secure pages have locks; elsewhere
 * the revision alone keeps two tabs apart.
 * @param {string} key
 * @returns {Promise<boolean>}
 */
async function claim(key) {
  if (claimed.has(key) || !navigator.locks) return true;
  return new Promise((answer) => {
    const hold = (/** @type {Lock | null} */ lock) => {
      if (lock) claimed.add(key);
      answer(claimed.has(key));
      return lock && new Promise(() => {});
    };
    navigator.locks.request(`eddy ${key}`, { ifAvailable: true }, hold).catch(() => answer(true));
  });
}

/** @param {Draft} draft */
export const kindOf = ({ kind = "built" }) => kind;

/** A file's content and a map are records of their own, written once. With no `changed`, they are not in the index. */
const contentKey = (/** @type {{ id: string }} */ { id }) => `file ${id}`;

/** @param {Work} work */
const contentKeys = ({ file, map }) => [file, map].flatMap((part) => (part ? contentKey(part) : []));

/** @param {Work} work */
const signatureOf = ({ built, map }) => essenceOf(built) + (map?.id ?? "");

/** @returns {Promise<Draft[]>} the newest first; none where storage is forbidden */
export async function listDrafts() {
  const drafts = await transact("readonly", (store) => answerTo(store.index("changed").getAll())).catch(() => []);
  return drafts.reverse();
}

/**
 * @param {string} key
 * @returns {Promise<any>}
 */
const find = (key) => transact("readonly", (store) => answerTo(store.get(key))).catch(() => undefined);

/** @type {(key: string) => Promise<Draft | undefined>} */
export const findDraft = find;

/**
 * @param {Draft} draft
 * @returns {Promise<Work>} with its file's content, and tied to the draft so that changes go back to it
 */
export async function workOf(draft) {
  const { id: key, work, built, changed, revision } = draft;
  const known = [...slots].find(([, slot]) => slot.key === key && slot.revision === revision);
  const id = known?.[0] ?? newId();
  if (!known) slots.set(id, { key, kind: kindOf(draft), changed, revision, state: "stored" });
  await claim(key);
  const file = work.file && { ...work.file, content: (await find(contentKey(work.file)))?.content };
  const map = work.map && (await find(contentKey(work.map)))?.content;
  return { ...work, id, built, file, map, readings: work.readings ?? noReadings() };
}

/** @param {Work} work */
const uneditedKind = (work) => (work.address ? "watched" : "opened");

/**
 * Call this when a work is first shown: what it holds then is what later changes are told from.
 * @param {Work} work
 */
export function slotOf(work) {
  const slot = slots.get(work.id) ?? { key: work.id, kind: uneditedKind(work), changed: Date.now() };
  slot.essence ??= signatureOf(work);
  slots.set(work.id, slot);
  return slot;
}

/**
 * Writes a draft, unless another tab has it or has written it since this one did.
 * @param {Draft} draft
 * @param {string} [revision] what this tab expects there
 */
async function write(draft, revision) {
  if (!(await claim(draft.id))) return false;
  return transact("readwrite", async (store) => {
    const stored = await answerTo(store.get(draft.id));
    if (stored && stored.revision !== revision) return false;
    store.put(draft);
    store.transaction.commit();
    return true;
  });
}

/**
 * If there is no room for a file or a map, the ground is still kept.
 * @param {Work} work
 */
async function keepContents({ file, map }) {
  const records = [
    file && { id: contentKey(file), content: file.content },
    map && { id: contentKey(map), content: map },
  ];
  for (const record of records) {
    if (!record?.content) continue;
    await transact("readwrite", async (store) => (await answerTo(store.getKey(record.id))) || store.put(record)).catch(
      () => {},
    );
  }
}

/**
 * Stores a work if there is anything to lose. If its draft is another tab's, it gets one of its own.
 * @param {Work} work
 */
export async function keep(work) {
  const { built = {}, ...rest } = work;
  const [slot, essence] = [slotOf(work), signatureOf(work)];
  const edited = essence !== slot.essence;
  const needed = edited || work.readings.run.length + work.readings.before.length > 0 || (!slot.state && !work.address);
  if (slot.state === "deleted" ? !edited : !needed && !slot.state) return;

  // A saved state is megabytes, too much to write at each move of a slider.
  const origin = (work.origin.state && work.untouched) || work.origin;
  const map = /** @type {Work["map"]} */ (work.map && { id: work.map.id });
  /** @type {Draft & { kind: Kind }} */
  let draft = {
    id: slot.key,
    work: { ...rest, origin, file: work.file && { ...work.file, content: undefined }, map },
    built,
    changed: edited ? Date.now() : slot.changed,
    kind: edited ? (isEdited(work) ? "built" : uneditedKind(work)) : slot.kind,
    revision: newId(),
  };
  if (!(await write(draft, slot.revision))) {
    if (!needed) return;
    draft = { ...draft, id: newId(), kind: edited ? draft.kind : "watched" };
    await write(draft);
  }
  const isNew = slot.state !== "stored" || slot.key !== draft.id;
  const { id: key, kind, changed, revision } = draft;
  Object.assign(slot, { key, kind, changed, revision, essence, state: "stored" });
  if (isNew || edited) await keepContents(work);
  if (isNew) await prune();
}

/** Drops the oldest drafts that hold nothing built by hand, and the files that no draft was read from. */
const prune = () =>
  transact("readwrite", async (store) => {
    /** @type {Draft[]} */
    const drafts = await answerTo(store.index("changed").getAll());
    const dropped = ["opened", "watched"].flatMap((kind) =>
      drafts.filter((draft) => draft.kind === kind).slice(0, -mostUnedited),
    );
    const kept = drafts.filter((draft) => !dropped.includes(draft));
    const wanted = new Set(kept.flatMap(({ id, work }) => [id, ...contentKeys(work)]));
    for (const key of await answerTo(store.getAllKeys())) if (!wanted.has(String(key))) store.delete(key);
    for (const slot of slots.values()) if (dropped.some(({ id }) => id === slot.key)) slot.state = undefined;
  });

/**
 * @param {string} key
 * @returns {Promise<() => Promise<void>>} brings it back, for as long as this page is open
 */
export async function deleteDraft(key) {
  const draft = await findDraft(key);
  const contents = await Promise.all((draft ? contentKeys(draft.work) : []).map(find));
  /** @param {Slot["state"]} state */
  const mark = (state) => {
    for (const slot of slots.values()) if (slot.key === key) slot.state = state;
  };
  mark("deleted");
  await transact("readwrite", async (store) => store.delete(key));
  await prune();
  return async () => {
    await transact("readwrite", async (store) => {
      // The open work may have been changed since, and so stored again.
      if (draft && !(await answerTo(store.getKey(key)))) store.put(draft);
      for (const content of contents) if (content) store.put(content);
    });
    mark("stored");
  };
}
