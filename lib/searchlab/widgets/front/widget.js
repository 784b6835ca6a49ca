// The player as an anywidget: its frames come from the kernel.

import { Player } from "./player.js";

/**
 * @typedef {object} Model
 * @property {(name: string) => any} get
 * @property {(event: string, handler: (message?: any) => void) => void} on
 * @property {(message: object) => void} send
 */

/** @param {{model: Model, el: HTMLElement}} widget */
function render({ model, el }) {
  /** @type {Map<number, (answer: any) => void>} */
  const pending = new Map();
  /** @type {(what: string) => (about: unknown) => Promise<any>} */
  const ask = (what) => (about) =>
    new Promise((resolve) => {
      const id = Math.random(); // two views of one widget both hear every answer
      pending.set(id, resolve);
      model.send({ id, what, about, serial: model.get("show").serial });
    });
  const player = new Player(el, { frames: ask("frames"), peek: ask("peek"), touch: ask("touch") });
  model.on("msg:custom", ({ id, answer }) => {
    player.setWaiting("ended", ""); // the connection may only have dropped
    pending.get(id)?.(answer);
    pending.delete(id);
  });
  const showNotice = () => player.setWaiting("kernel", model.get("notice"));
  model.on("change:show", () => player.load(model.get("show")));
  model.on("change:notice", showNotice);
  model.on("comm_live_update", () => {
    player.setWaiting("ended", "The kernel has stopped. Run this cell again.");
  });
  player.load(model.get("show"));
  showNotice();
  return () => player.close();
}

export default { render };
