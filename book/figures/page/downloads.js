// Hands an editor's files to the browser, and leaves a link to each.

import { make } from "./status.js";

/** @param {import("./maps.js").Download} file */
function linkTo(file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([new Uint8Array(file.bytes)]));
  link.download = link.textContent = file.name;
  if (file.is_due) link.click();
  return link;
}

/**
 * @param {HTMLElement} element
 * @param {import("./maps.js").Download[]} files
 */
export function download(element, files) {
  element.querySelectorAll("a").forEach((link) => URL.revokeObjectURL(link.href));
  /** @type {[string, boolean][]} */
  const kinds = [
    ["Downloaded:", true],
    ["Tiled needs these in the same folder:", false],
  ];
  const lines = kinds.flatMap(([words, isDue]) => {
    const links = files.filter((file) => file.is_due === isDue).map(linkTo);
    return links.length > 0 ? [make("div", words, ...links.flatMap((link) => [" ", link]))] : [];
  });
  element.replaceChildren(...lines);
  files.forEach((file) => file.free());
}
