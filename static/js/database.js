// One IndexedDB store of texts, in the order of their names.
const DATABASE = "poker-companion";
const STORE = "records";

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let opened = null;

async function open() {
  const request = indexedDB.open(DATABASE, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const database = await result(request);
  // Making way for a newer release, or for the user clearing the site's data.
  database.onversionchange = database.onclose = () => {
    database.close();
    opened = null;
  };
  return database;
}

/** Rejects where site data is blocked, or a newer release has changed the database. */
export const connect = () => (opened ??= open());

const store = async (mode) => (await connect()).transaction(STORE, mode).objectStore(STORE);
const under = (prefix, after = prefix) => IDBKeyRange.bound(after, `${prefix}\uffff`, true);
const textOf = async (records, name) => (await result(records.get(name))) ?? null;

export async function get(names) {
  const records = await store("readonly");
  return Promise.all(names.map((name) => textOf(records, name)));
}

export async function scan(prefix, after, most) {
  const records = await store("readonly");
  const range = under(prefix, after);
  const [names, texts] = await Promise.all([
    result(records.getAllKeys(range, most)),
    result(records.getAll(range, most)),
  ]);
  return names.map((name, at) => [name, texts[at]]);
}

/** One transaction. False, with nothing changed, if a text is no longer the expected one. */
export async function commit(entries, clear, expected) {
  const records = await store("readwrite");
  const { transaction } = records;
  const found = await Promise.all(expected.map(([name]) => textOf(records, name)));
  if (found.some((text, at) => text !== expected[at][1])) return false;
  try {
    for (const prefix of clear) records.delete(under(prefix));
    for (const [name, text] of entries) {
      if (text === null) records.delete(name);
      else records.put(text, name);
    }
  } catch (error) {
    transaction.abort();
    throw error;
  }
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => reject(transaction.error);
  });
}
