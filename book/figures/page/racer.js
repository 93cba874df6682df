// The worker of `race.js`: draws one frame for each message.

import start, { Figure } from "./light.js";

const started = start();

/** @param {MessageEvent<{request: string, flags: Record<string, string>, drops: [string, Uint8Array][][]}>} event */
onmessage = async ({ data }) => {
  try {
    await started;
    const figure = new Figure(data.request);
    let said = "";
    for (const files of data.drops) {
      files.forEach(([name, bytes]) => figure.add_file(name, bytes));
      try {
        said = figure.open_files();
      } catch (error) {
        if (typeof error !== "string") throw error;
        said = `Not opened: ${error}`;
      }
    }
    Object.entries(data.flags).forEach(([name, value]) => figure.set(name, value));
    postMessage({ status: JSON.parse(figure.draw()), pixels: figure.pixels(), said });
    figure.free();
  } catch (error) {
    postMessage({ error: `The race stopped: ${error}` });
  }
};
