// The files of a drop, with those in its folders.

const MOST_BYTES = 256 * 2 ** 20;

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<[string, File][]>}
 */
async function filesIn(entry) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return [[entry.fullPath.slice(1), await new Promise((done, fail) => file.file(done, fail))]];
  }
  if (entry.name.startsWith(".")) return [];
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  // A reader hands out a folder a hundred entries at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (entries.length === 0) return files;
    files.push(...(await Promise.all(entries.map(filesIn))).flat());
  }
}

/**
 * It must be called during the event, after which the browser takes the files back.
 * @param {DataTransfer} transfer
 * @returns {Promise<[string, File][]>}
 */
export async function dropped(transfer) {
  const lists = [...transfer.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    return entry?.isDirectory ? filesIn(entry) : picked(file ? [file] : []);
  });
  return (await Promise.all(lists)).flat();
}

/**
 * @param {Iterable<File>} files
 * @returns {[string, File][]}
 */
export function picked(files) {
  return [...files].map((file) => [file.name, file]);
}

/**
 * @param {[string, File][]} files
 * @returns {Promise<[string, Uint8Array][]>}
 */
export function contentsOf(files) {
  if (files.reduce((sum, [, file]) => sum + file.size, 0) > MOST_BYTES) {
    throw new RangeError("A figure takes up to 256 MiB of files.");
  }
  return Promise.all(
    files.map(async ([name, file]) => [name, new Uint8Array(await file.arrayBuffer())]),
  );
}
