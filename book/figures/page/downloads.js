// Hands an editor's save to the browser, and leaves a link to it.

/**
 * @param {HTMLElement} element
 * @param {import("./maps.js").Download} file
 */
export function download(element, file) {
  element.querySelectorAll("a").forEach((link) => URL.revokeObjectURL(link.href));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([new Uint8Array(file.bytes)]));
  link.download = link.textContent = file.name;
  link.click();
  element.replaceChildren("Downloaded ", link, ". Unpack it for Tiled, or drop it here as it is.");
  file.free();
}
