// The browser's store of drafts. IndexedDB, because edited ground can outgrow localStorage.

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

// The version stays 1: an upgrade would wait for every tab of an older Eddy to close.
async function connect() {
  const opening = indexedDB.open("eddy", 1);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore("drafts", { keyPath: "id" }).createIndex("changed", "changed");
  const database = await answerTo(opening);
  database.onversionchange = () => database.close();
  return database;
}

export function openDatabase() {
  connection ??= connect();
  return connection;
}

/** @param {IDBTransactionMode} mode */
const begin = async (mode) => (await openDatabase()).transaction("drafts", mode);

/**
 * Does a job in one transaction, and resolves once that is complete.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T>} job it may wait only for the store's own requests
 */
export async function transact(mode, job) {
  // A browser closes the connection when it is short of room, or when its storage process restarts.
  const transaction = await begin(mode).catch(() => {
    connection = undefined;
    return begin(mode);
  });
  const complete = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [result] = await Promise.all([job(transaction.objectStore("drafts")), complete]);
  return result;
}
