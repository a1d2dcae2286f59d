// The part of a viewer that botladder calls. It writes each frame as text.
import { assets } from "../assets.js";
import { title } from "../config.js";

export class Drawer {
  static requirements = { PIXI: "PIXI6" };
  static playerColors = ["#ff0000", "#00ff00", "#0000ff"];
  static WIDTH = 1920;
  static HEIGHT = 1080;
  modules = { text: {} };
  line = document.createElement("output");

  init(canvas) {
    this.line.style = "position: fixed; top: 1em; left: 1em; color: white";
    this.line.dataset.images = Object.keys(assets.images);
    canvas.after(this.line);
  }

  isReady() {
    return true;
  }

  enableAsyncRendering() {}

  initFrames(frames, agents) {
    this.frames = frames.map(([, json]) => JSON.parse(json));
    this.names = agents.map(({ name }) => name);
  }

  update(frame) {
    const scores = this.frames[frame].scores.map((score, seat) => `${this.names[seat]} ${score}`);
    this.line.textContent = `${title}, frame ${frame}: ${scores.join(", ")}`;
  }
}
