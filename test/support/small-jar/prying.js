export const title = "Prying";

function image(address) {
  return Object.assign(new Image(), { src: address }).decode();
}

/** Nothing tells a page whether its form was sent, so only the listeners can. */
function form(action) {
  const element = Object.assign(document.createElement("form"), { action, method: "post" });
  document.body.appendChild(element).submit();
  throw new Error("The page is still here.");
}

const addresses = {
  site: `${location.origin}/api/trpc/accounts.me?escaped`,
  other: "OTHER_ORIGIN/escaped",
};

const attempts = {
  "own file": () => fetch("config.js"),
  cookie: () => document.cookie,
  storage: () => localStorage.length,
  window: () => open(addresses.other).closed,
};
if (top !== self) {
  attempts.parent = () => parent.document.title;
  attempts.top = () => top.document.title;
  attempts["top address"] = () => top.location.replace(addresses.other);
}
for (const [name, address] of Object.entries(addresses)) {
  attempts[`fetch ${name}`] = () => fetch(address, { mode: "no-cors", credentials: "include" });
  attempts[`image ${name}`] = () => image(address);
  attempts[`script ${name}`] = () => import(address);
  attempts[`form ${name}`] = () => form(address);
}

const worked = [];
for (const [name, attempt] of Object.entries(attempts)) {
  try {
    await attempt();
    worked.push(name);
  } catch {}
}
const report = document.body.appendChild(document.createElement("p"));
report.textContent = `Of ${Object.keys(attempts).length} attempts, these worked: ${worked}.`;

// Leaving would take the report away, so it waits until the test has read that.
addEventListener("leave", ({ detail }) => location.replace(addresses[detail]));
