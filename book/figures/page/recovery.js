// Keeps an editor's unsaved work in the browser, and offers it back after a reload or a crash.

import { make } from "./status.js";

/** An edit waits this many milliseconds for others: longer, if keeping them is slow. */
const SHORTEST_WAIT = 300;
const LONGEST_WAIT = 3000;

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
  return new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
}

async function store() {
  if (!database) {
    const request = indexedDB.open("span-by-span");
    request.onupgradeneeded = () => request.result.createObjectStore("edits");
    database = outcome(request);
  }
  return (await database).transaction("edits", "readwrite").objectStore("edits");
}

export class Recovery {
  /** The version of the work that is kept. @type {number | undefined} */
  #kept;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #wait = SHORTEST_WAIT;

  /** @param {import("./figure.js").LiveFigure} figure */
  constructor(figure) {
    this.figure = figure;
    this.prefix = `${figure.element.dataset.request} `;
    // Each visit has a key of its own, so two tabs do not overwrite each other.
    this.key = this.prefix + Date.now();
    document.addEventListener("visibilitychange", () => this.#timer && void this.#keep());
    addEventListener("beforeunload", (event) => {
      if (!figure.core.is_unsaved()) return;
      void this.#keep();
      event.preventDefault();
    });
    // A browser that stores nothing has nothing to offer.
    this.#offer().catch(() => {});
  }

  /** Call it after anything that may have been an edit or a save. */
  notice() {
    const version = this.figure.core.unsaved_version();
    if (version === this.#kept) return;
    this.#timer ??= setTimeout(() => this.#keep(), version === undefined ? 0 : this.#wait);
  }

  /** Call it when the figure has opened other work, whose versions start again. */
  restart() {
    this.#kept = NaN;
  }

  async #keep() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const start = performance.now();
    this.#kept = this.figure.core.unsaved_version();
    try {
      const keepsake = this.#kept === undefined ? undefined : this.figure.core.keepsake();
      this.#wait = Math.min(SHORTEST_WAIT + 10 * (performance.now() - start), LONGEST_WAIT);
      const edits = await store();
      if (keepsake) await outcome(edits.put(keepsake, this.key));
      else await outcome(edits.delete(this.key));
    } catch (error) {
      if (this.#kept !== undefined)
        this.figure.say(`Save soon: a reload would lose your edits. ${error}`);
    }
  }

  async #offer() {
    const range = IDBKeyRange.bound(this.prefix, this.key, false, true);
    const key = (await outcome((await store()).getAllKeys(range))).at(-1);
    if (key === undefined) return;
    const when = new Date(Number(String(key).slice(this.prefix.length))).toLocaleString();
    const [restore, discard] = [make("button", "Restore"), make("button", "Discard")];
    const offer = make(
      "p",
      `You have edits from ${when} that were never saved. `,
      restore,
      " ",
      discard,
    );
    offer.className = "offer";
    this.figure.element.prepend(offer);
    const forget = async () => {
      await outcome((await store()).delete(key));
      offer.remove();
      this.figure.screen.canvas.focus({ preventScroll: true });
    };
    discard.onclick = () => void forget().then(() => this.#offer());
    restore.onclick = async () => {
      if (!this.figure.restore(await outcome((await store()).get(key)))) return;
      await this.#keep();
      await forget();
    };
  }
}
