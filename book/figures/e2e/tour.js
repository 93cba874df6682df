// Runs inside any browser, with no driver: visits each page in a frame, compares every live figure
// with its still, moves it with a key, and posts what it found.

const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

async function until(find) {
  for (let tries = 0; tries < 1200 && !find(); tries++) await pause(25);
  return find();
}

/** At the still's own size. A live picture is a whole number of times that. */
function pixels(picture, { naturalWidth: width, naturalHeight: height }) {
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  pen.imageSmoothingEnabled = false;
  pen.drawImage(picture, 0, 0, width, height);
  return pen.getImageData(0, 0, width, height).data;
}

async function faultOf(figure) {
  figure.scrollIntoView({ block: "center" });
  const [still, canvas] = [
    figure.querySelector("img"),
    await until(() => figure.querySelector("canvas")),
  ];
  if (!canvas) return "it never came to life";
  await still.decode();
  // A graphics card may round a blend the other way.
  const levels = figure.dataset.request.includes('"gpu"') ? 1 : 0;
  const [native, live] = [pixels(still, still), pixels(canvas, still)];
  const wrong = native.filter((byte, index) => Math.abs(byte - live[index]) > levels).length;
  return wrong > 0 ? `${wrong} bytes differ` : undefined;
}

async function faultOfKeys(figure) {
  const command = () => figure.querySelector("figcaption pre code").textContent;
  const before = command();
  figure.scrollIntoView({ block: "center" });
  for (const type of ["keydown", "keyup"]) {
    figure
      .querySelector("canvas")
      .dispatchEvent(new KeyboardEvent(type, { key: "ArrowLeft", bubbles: true }));
  }
  return (await until(() => command() !== before)) ? undefined : "an arrow did nothing";
}

export async function tour(pages) {
  const frame = document.querySelector("iframe");
  const report = { figures: 0, faults: [], cards: [] };
  for (const page of pages) {
    await new Promise((onload) => Object.assign(frame, { onload, src: page }));
    frame.contentWindow.onerror = (error) => report.faults.push(`${page}: ${error}`);
    const note = (figure, fault) =>
      fault && report.faults.push(`${figure.dataset.request}: ${fault}`);
    for (const figure of frame.contentDocument.querySelectorAll("figure.demo")) {
      note(figure, await faultOf(figure).catch(String));
      report.figures++;
      const card = [...figure.querySelectorAll("dt")].find((it) => it.textContent === "drawn by");
      if (card) report.cards.push(card.nextSibling.textContent);
    }
    const first = frame.contentDocument.querySelector("figure.demo:has(canvas[tabindex])");
    if (first) note(first, await faultOfKeys(first));
  }
  await fetch("report", { method: "POST", body: JSON.stringify(report) });
}
