// Puts the desk's HTML in place and sends choices back. It knows no rule of either game.
"use strict";

const QUIET_FOR_TOO_LONG = 12000; // The desk speaks every five seconds.
const DOUBLE_TAP = 450;
const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const act = byId("act");
const world = byId("world").firstChild;
const shown = {};
const loaded = {};
let state = {};
let tab = "play";
let picked = null;
let stream, lastChange, toldTimer, worldTimer;
let heard = 0;
let worldLag = 1000;
let tappedAt = -Infinity;
let isSending = false;
let isFetching = false;
let isBehind = false;

function tell(words) {
  Object.assign(byId("told"), { textContent: words, hidden: !words });
  clearTimeout(toldTimer);
  toldTimer = setTimeout(() => (byId("told").hidden = true), 6000);
}

async function ask(address, options) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), QUIET_FOR_TOO_LONG);
  try {
    const reply = await fetch(address, { ...options, signal: giveUp.signal });
    if (reply.status === 403 || reply.status === 404) location.reload(); // The seat has gone.
    return { ok: reply.ok, text: await reply.text() };
  } finally {
    clearTimeout(timer);
  }
}

function filledIn() {
  if (picked !== null) return new URLSearchParams({ moment: act.elements.moment.value, action: picked });
  const fields = new URLSearchParams(new FormData(act));
  for (const blank of all("[type=number]", act)) if (!blank.value) fields.delete(blank.name);
  return fields;
}

// What is typed, unfolded or focused stays so.
function put(id, markup) {
  if (shown[id] === markup) return;
  const part = byId(id);
  const typed = all("input:not([type])", part).map((each) => [each.name, each.value]);
  const unfolded = all("details[open]", part).map((each) => each.dataset.group);
  const { name, value, type } = part.contains(document.activeElement) ? document.activeElement : {};
  part.innerHTML = shown[id] = markup;
  for (const each of all("details", part)) each.open = unfolded.includes(each.dataset.group);
  for (const each of all("input:not([type=hidden]), select", part)) {
    const was = typed.find(([field]) => field === each.name);
    if (was) each.value = was[1];
    const isBox = type === "radio" || type === "checkbox";
    if (each.name === name && (!isBox || each.value === value)) each.focus({ preventScroll: true });
  }
}

async function refresh() {
  isBehind = true;
  if (isFetching) return;
  isFetching = true;
  try {
    while (isBehind) {
      isBehind = false;
      const [fields, wasPicked] = [String(filledIn()), picked !== null];
      const reply = await ask(`state?${fields}`);
      if (!reply.ok) throw new Error(reply.text);
      byId("lost").hidden = true;
      if (fields !== String(filledIn())) isBehind = true;
      else show(JSON.parse(reply.text), wasPicked);
    }
  } catch {
    byId("lost").hidden = false;
    heard = 0;
  } finally {
    isFetching = false;
  }
}

function show(now, wasPicked) {
  const isNewlyDue = now.due && !state.due;
  state = now;
  picked = null;
  for (const [id, markup] of Object.entries(now.parts)) put(id, markup);
  document.body.classList.toggle("due", now.due);
  if (tab === "play" && isNewlyDue) scrollTo(0, 0); // What led to it is told at the top.
  else if (tab === "play" && wasPicked) act.scrollIntoView({ block: "nearest" });
  if (isNewlyDue && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  load();
}

// The cards and the world follow changes while their tab is open.
async function load() {
  if (tab === "cards" && loaded.cards !== state.edition) {
    loaded.cards = state.edition;
    const reply = await ask("cards").catch(() => ({}));
    if (reply.ok) put("cards", reply.text);
    else delete loaded.cards;
  } else if (tab === "world" && loaded.world !== state.world) {
    loaded.world = state.world;
    if (!world.src) world.src = "world/start";
    else worldTimer ??= setTimeout(checkWorld, worldLag);
  }
}

// To keep one's place, a page is loaded again only if it has changed.
async function checkWorld() {
  worldTimer = null;
  const page = world.contentDocument;
  if (page?.readyState === "loading") return void (worldTimer = setTimeout(checkWorld, worldLag));
  const digest = page?.body?.dataset.served;
  if (!digest) return void (world.src = "world/start");
  const began = performance.now();
  const reply = await ask(page.location.href).catch(() => ({}));
  worldLag = 1000 + 20 * (performance.now() - began); // A slow page must not hold up the Narrator.
  if (!reply.ok) delete loaded.world;
  else if (page === world.contentDocument && !reply.text.includes(digest)) page.location.reload();
}

function open(name) {
  tab = name;
  for (const each of all("[data-tab]")) {
    byId(each.dataset.tab).hidden = each.dataset.tab !== name;
    each.setAttribute("aria-current", each.dataset.tab === name);
  }
  scrollTo(0, 0);
  delete loaded.world; // A jot changes the timeline, and the desk may have been started again.
  load();
}

// The second half of a double tap must not land on whatever has taken the button's place.
function isFreshTap() {
  if (isSending || performance.now() - tappedAt < DOUBLE_TAP) return false;
  tappedAt = performance.now();
  return true;
}

async function send(address, fields) {
  isSending = true;
  tell("");
  try {
    const reply = await ask(address, { method: "POST", body: fields });
    if (!reply.ok) tell(reply.text);
    return reply.ok;
  } catch {
    tell("The desk did not answer. Look at the log before you try again.");
    return false;
  } finally {
    isSending = false;
  }
}

async function choose(address) {
  if (!isFreshTap()) return;
  const fields = filledIn();
  fields.set("number", state.number);
  if (await send(address, fields)) {
    for (const each of all("input:not([type])", act)) each.value = "";
    act.elements.action?.remove();
    delete shown.act;
    scrollTo(0, 0); // What comes of a choice is told at the top, however much later.
  }
  refresh();
}

// A sleeping phone's stream dies without an error, so silence counts as one.
function listen() {
  stream?.close();
  if (document.hidden) return;
  heard = Date.now();
  lastChange = null;
  stream = new EventSource("changes");
  stream.onmessage = ({ data }) => {
    heard = Date.now();
    if (data !== lastChange) refresh();
    lastChange = data;
  };
  stream.onerror = () => {
    stream.close();
    heard = 0;
    refresh();
  };
}

document.addEventListener("click", ({ target }) => {
  const { tab: to, pick, send } = target.closest("button")?.dataset ?? {};
  if (to && to !== tab) history.pushState({ tab: to }, "");
  if (to) open(to);
  if (send) choose(send);
  if (pick !== undefined && isFreshTap()) {
    if (pick && !history.state?.isActing) history.pushState({ tab, isActing: true }, "");
    picked = pick;
    refresh();
  }
});
// Back closes an action, or returns to the last tab.
addEventListener("popstate", () => {
  const { tab: to = "play", isActing } = history.state ?? {};
  if (to !== tab) open(to);
  if (!isActing && act.elements.action) {
    picked = "";
    refresh();
  }
});
act.addEventListener("change", ({ target }) => target.hasAttribute("type") || target.options ? refresh() : null);
act.addEventListener("submit", (event) => {
  event.preventDefault();
  choose("choose");
});
let jotNumber = Math.random();
byId("jot").addEventListener("input", () => (jotNumber = Math.random()));
byId("jot").addEventListener("submit", async (event) => {
  event.preventDefault();
  const box = event.target.elements.words;
  const fields = new URLSearchParams({ number: jotNumber, words: box.value });
  if (isFreshTap() && (await send("jot", fields))) box.value = "";
});
document.addEventListener("visibilitychange", listen);
addEventListener("pageshow", listen);
addEventListener("online", listen);
setInterval(() => Date.now() - heard > QUIET_FOR_TOO_LONG && listen(), 1000);
open(history.state?.tab ?? "play");
