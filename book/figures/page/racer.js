// The worker of `race.js`: draws one frame for each message.

import start, { Figure } from "./scenes.js";

const started = start();

/** @param {MessageEvent<{request: string, flags: Record<string, string>}>} event */
onmessage = async ({ data }) => {
  try {
    await started;
    const figure = new Figure(data.request);
    Object.entries(data.flags).forEach(([name, value]) => figure.set(name, value));
    postMessage({ status: JSON.parse(figure.draw()), pixels: figure.pixels() });
    figure.free();
  } catch (error) {
    postMessage({ error: `The race stopped: ${error}` });
  }
};
