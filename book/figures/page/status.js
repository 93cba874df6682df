// Keeps the words and the controls round a figure true to its last frame.

/**
 * @typedef {object} Answer
 * @property {[number, number]} pixel
 * @property {[number, number]} about the same, or the magnified pixel that it is part of
 * @property {string} verdict
 * @property {string[]} headings
 * @property {{color: string, cells: string[], shown: boolean}[]} claims
 *
 * @typedef {object} Status
 * @property {number} width
 * @property {number} height
 * @property {string} command
 * @property {string} keys
 * @property {boolean} is_moving whether the demo wants more frames
 * @property {[string, string][]} actions each one's name and key
 * @property {Record<string, string | null>} values
 * @property {Record<string, number | undefined>} counters
 * @property {[string, string][]} notes
 * @property {[number, number] | null} progress
 * @property {Answer | null} answer
 */

/**
 * @param {Element} parent
 * @param {string} selector
 */
export function find(parent, selector) {
  const found = parent.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new TypeError(`a figure has no ${selector}`);
  return found;
}

/**
 * Strings among the children stay text, whatever a reader's file was called.
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
export function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** @param {number} count */
const withCommas = (count) => count.toLocaleString("en-GB");

/**
 * @param {HTMLElement} figure
 * @param {Status} status
 * @param {boolean} isChanged
 */
export function showStatus(figure, status, isChanged) {
  find(figure, "[value=reset]").hidden = !isChanged;
  const words = status.command.split(" ").flatMap((word) => [" ", make("span", word)]);
  find(figure, "figcaption pre code").replaceChildren(...words.slice(1));

  const readout = find(figure, ".readout");
  const counters = (readout.dataset.counters?.match(/\S+/g) ?? []).flatMap((name) => {
    const count = status.counters[name];
    if (name === "frame_ms") return [["frame time", `${count?.toFixed(1)} ms`]];
    return count === undefined ? [] : [[name.replaceAll("_", " "), withCommas(count)]];
  });
  const readings = [...status.notes, ...counters];
  readout.replaceChildren(
    ...readings.map(([name, value]) => make("div", make("dt", name), make("dd", value))),
  );

  offerUp(figure, "up" in status.values);
  for (const select of figure.querySelectorAll("select"))
    select.value = status.values[select.name] ?? "";
  for (const input of figure.querySelectorAll("input")) if (input.name) showValue(input, status);
  showAnswer(find(figure, ".answer"), status.answer);
}

/**
 * Only a reader's own model can lie on its back.
 * @param {HTMLElement} figure
 * @param {boolean} isWanted
 */
function offerUp(figure, isWanted) {
  const label = figure.querySelector("[name=up]")?.parentElement;
  if (!isWanted) label?.remove();
  else if (!label) {
    const box = Object.assign(make("input"), { type: "checkbox", name: "up", value: "z" });
    find(figure, ".controls").append(make("label", box, "z is up"));
  }
}

/**
 * @param {HTMLInputElement} input
 * @param {Status} status
 */
function showValue(input, { values, progress }) {
  if (input.type === "checkbox") input.checked = values[input.name] === input.value;
  if (input.type !== "range") return;
  let words = values[input.name] ?? "";
  if (input.name === "step" && progress) {
    input.max = String(progress[1]);
    words = progress.map(withCommas).join(" of ");
  }
  input.value = input.name === "step" ? String(progress?.[0]) : words;
  find(input.parentElement ?? input, ".value").textContent = words;
}

/**
 * @param {HTMLElement} element
 * @param {Answer | null} answer
 */
function showAnswer(element, answer) {
  element.hidden = !answer;
  if (!answer) return;
  const [verdict, where] = [find(element, "p"), `Pixel ${answer.about.join(", ")}.`];
  // A screen reader would repeat words that were merely set again.
  if (verdict.textContent !== `${where} ${answer.verdict}`) {
    verdict.replaceChildren(make("b", where), ` ${answer.verdict}`);
  }
  const rows = answer.claims.map(({ color, cells, shown }) => {
    const row = make("tr", ...cells.map((cell) => make("td", cell)));
    row.classList.toggle("shown", shown);
    row.style.setProperty("--swatch", color);
    return row;
  });
  const head = make("tr", ...answer.headings.map((heading) => make("th", heading)));
  find(element, "table").replaceChildren(...(rows.length ? [head, ...rows] : []));
}
