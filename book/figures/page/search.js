// mdBook's search splits `--whole-map` into two common words, and drops `--at` altogether. This
// puts first the sections that have the very text that was typed.

/** @typedef {{ref: string, doc: {title: string, body: string, breadcrumbs: string}}} Result */
/** @typedef {{documentStore: {docs: Record<string, Result["doc"]>}}} Index */

{
  const { prototype } = Reflect.get(globalThis, "elasticlunr").Index;
  /** @type {(this: Index, query: string, options: object) => Result[]} */
  const byWords = prototype.search;

  /** @type {typeof byWords} */
  prototype.search = function (query, options) {
    const text = query.trim().replace(/[^\w ]/g, "\\$&");
    const whole = new RegExp(`(?<![\\w-])${text}(?![\\w-])`, "i");
    const isFlag = query.trim().startsWith("--");
    /** @param {Result} result */
    const rank = ({ doc: { title, body, breadcrumbs } }) => {
      if (whole.test(title)) return title.length === query.trim().length ? 4 : 2;
      if (!whole.test(body)) return 0;
      return breadcrumbs.includes(isFlag ? "Command line" : "Glossary") ? 3 : 1;
    };
    const found = byWords.call(this, query, options);
    const known = new Set(found.map(({ ref }) => ref));
    const others = Object.entries(this.documentStore.docs)
      .map(([ref, doc]) => ({ ref, doc }))
      .filter((result) => !known.has(result.ref) && rank(result) > 0);
    const ranked = [...found, ...others].map((result) => ({ result, rank: rank(result) }));
    return ranked.sort((a, b) => b.rank - a.rank).map(({ result }) => result);
  };
}
