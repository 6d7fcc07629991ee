// What people built, kept in this browser. IndexedDB, because edited ground can outgrow localStorage.

/** @import { SceneDocument } from "../engine/types.js" */
/** @import { Work } from "./session.js" */

/** @typedef {{ id: string, work: Work, built: SceneDocument, changed: number }} Draft */

const mostDrafts = 24;

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(drafts: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
async function transact(mode, ask) {
  if (!database) {
    const opening = indexedDB.open("eddy", 1);
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore("drafts", { keyPath: "id" }).createIndex("changed", "changed");
    database = answerTo(opening);
  }
  const transaction = (await database).transaction("drafts", mode);
  const request = ask(transaction.objectStore("drafts"));
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<Draft[]>} the newest first; none where storage is forbidden */
export async function listDrafts() {
  const drafts = await transact("readonly", (store) => store.index("changed").getAll()).catch(() => []);
  return drafts.reverse();
}

/**
 * @param {string} id
 * @returns {Promise<Draft | undefined>}
 */
export const findDraft = (id) => transact("readonly", (store) => store.get(id)).catch(() => undefined);

/** @returns {Promise<string[]>} the oldest first */
const listIds = async () => (await transact("readonly", (store) => store.index("changed").getAllKeys())).map(String);

export const newestDraft = async () => findDraft((await listIds().catch(() => [])).at(-1) ?? "");

/** @param {string} id */
export const deleteDraft = (id) => transact("readwrite", (store) => store.delete(id));

/** @param {Draft} draft */
export async function keepDraft(draft) {
  await transact("readwrite", (store) => store.put(draft));
  for (const id of (await listIds()).slice(0, -mostDrafts)) await deleteDraft(id);
}
