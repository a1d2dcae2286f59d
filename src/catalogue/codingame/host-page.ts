// Our page around a jar's viewer. It drives the SDK's `Drawer` as the replay's own controls say.

export const HOST_SCRIPT_FILE = "botladder.js";

export function hostPage(base: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<base href="${base}">
<title>The game's own viewer</title>
<style>
  @font-face {
    font-family: Lato;
    src: local("Lato"), local("Arial"), local("Liberation Sans"), local("Roboto");
  }
  html, body { height: 100%; margin: 0; overflow: hidden; }
  canvas { display: block; width: 100%; height: 100%; }
</style>
<canvas></canvas>
<script type="module" src="${HOST_SCRIPT_FILE}"></script>
</html>
`;
}

/** None of the jar's code runs until the replay's page has sent a match, so none does in a tab. */
export const HOST_SCRIPT = `
const replayPage = parent.parent;
const tell = (state) => replayPage.postMessage(state, "*");
const canvas = document.querySelector("canvas");

/** How long a paused picture goes on moving. The SDK's own is for ever on localhost. */
const RESTLESS_MS = 8000;

let drawer;
let mainModule;

function fail(error) {
  console.error(error);
  tell("failed");
}

async function until(isSo) {
  while (!isSo()) await new Promise(requestAnimationFrame);
}

function loadScript(src) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

/** The SDK wants these three methods of jQuery. */
window.$ = (element) => ({
  off() {},
  bind: (name, listener) => element.addEventListener(name, listener),
  mousemove: (listener) => element.addEventListener("mousemove", listener),
});

function avatarOf(seat, color) {
  const picture = Object.assign(document.createElement("canvas"), { width: 128, height: 128 });
  const pen = picture.getContext("2d");
  pen.fillStyle = color;
  pen.fillRect(0, 0, 128, 128);
  Object.assign(pen, { fillStyle: "white", font: "bold 80px sans-serif", textAlign: "center" });
  pen.fillText(seat + 1, 64, 93);
  return picture.toDataURL();
}

/** Modules use PIXI as they load, so it is chosen by the text of the file that names it. */
async function loadDrawer() {
  const text = await (await fetch("core/Drawer.js")).text();
  await loadScript("lib/pixi" + /["']PIXI(\\d)["']/.exec(text)[1] + ".js");
  await document.fonts.load("1em Lato").catch(() => {});
  const { Drawer } = await import("./core/Drawer.js");
  return Object.defineProperty(Drawer, "RenderTimeout", { value: RESTLESS_MS });
}

async function open({ views, names }) {
  const Drawer = await loadDrawer();
  const made = new Drawer();
  // A demo would play first, and fetch its avatars from CodinGame.
  made.demo = undefined;
  made.animate = (time) => {
    try {
      Drawer.prototype.animate.call(made, time);
    } catch (error) {
      fail(error);
    }
  };
  const colors = Drawer.playerColors;
  made.init(canvas, Drawer.WIDTH, Drawer.HEIGHT, colors, 1);
  await until(() => made.isReady());
  const agents = names.map((name, index) => {
    const color = colors[index % colors.length];
    return { index, name, color, avatar: avatarOf(index, color) };
  });
  made.initFrames(views.map((view) => ("KEY_FRAME " + view).split("\\n")), agents);
  await until(() => !made.loading);
  [mainModule] = Object.keys(made.modules);
  await until(() => !made.intro);
  made.enableAsyncRendering(!matchMedia("(prefers-reduced-motion)").matches);
  drawer = made;
  tell("ready");
}

function show({ frame, progress }) {
  drawer.update(frame, progress, 1);
  // The SDK drops a module that throws. Without the first, there is next to nothing to see.
  if (!(mainModule in drawer.modules)) tell("failed");
}

addEventListener("error", ({ error }) => drawer || fail(error));
// The keys belong to the replay's page, so a click must not take its focus.
addEventListener("mousedown", (event) => event.preventDefault());
addEventListener("message", ({ source, data }) => {
  if (source !== replayPage) return;
  if (data.views) open(data).catch(fail);
  else if (drawer) show(data);
});
tell("waiting");
`;
