// Shows one page at a time, searches them, and moves the maps. It never makes markup from text.
// FOLDING, which is written above it, holds the tables of text/folding.py.
// A phone's seat is served one page at a time, by its anchor, and the desk does its searching.
document.documentElement.classList.add("paged");

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const isServed = () => "served" in document.body.dataset;
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

function make(name, ...contents) {
  const element = document.createElement(name);
  element.append(...contents);
  return element;
}

// Pages

// By the number of each step in the browser's history: how far down it was left, and by which link.
const left = new Map();
let visit;

function leave(link) {
  left.set(visit, { y: scrollY, link });
}

// A reload keeps only what is in the history itself.
function remember() {
  if (history.state?.visit !== visit) return;
  history.replaceState({ ...history.state, y: scrollY, typed: one("#search input")?.value }, "");
}

// So that Tab goes on from there.
function focusOn(element) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

function show(sought) {
  if (!history.state?.visit) history.replaceState({ visit: Math.random(), sought }, "");
  const state = history.state;
  const was = left.get(state.visit) ?? state;
  visit = state.visit;
  one(".enlarged")?.close();

  const named = document.getElementById(location.hash.slice(1));
  const page = named?.closest(".page") ?? one(".page");
  const target = page.contains(named) ? named : page;
  one(".page.open")?.classList.remove("open");
  page.classList.add("open");
  for (const tab of all(".tabs a")) {
    if (tab.hash === `#${page.dataset.tab}`) tab.setAttribute("aria-current", "page");
    else tab.removeAttribute("aria-current");
  }
  for (const copy of all("img[data-same]:not([src])", page)) {
    copy.src = document.getElementById(copy.dataset.same).src;
  }
  for (const picture of all(":is(figure, .prose) img:not(a img)", page)) picture.tabIndex = 0;
  if (page.id === "search" && state.typed && !one("input", page).value) {
    one("input", page).value = state.typed;
    search();
  }
  const found = markHits(target, state.sought ?? []);
  for (let at = found ?? target; at !== page; at = at.parentElement) {
    if (at.tagName === "DETAILS") at.open = true;
  }
  const heading = one("h1", page);
  document.title = [...new Set([heading.textContent, one(".brand").textContent])].join(" · ");

  const isPin = target.matches(".pin");
  const map = one(".map", page);
  if (map) (map.viewer ??= new MapViewer(map)).open(isPin ? target : null);
  if (was.y !== undefined) {
    scrollTo(0, was.y);
    const inView = (each) => each.getBoundingClientRect().top > 0;
    focusOn(page.contains(was.link ?? null) ? was.link : all("h1, h2, h3, p, a", page).find(inView) ?? heading);
    return;
  }
  if (found) found.scrollIntoView({ block: "center", inline: "center" });
  else if (target === page || isPin) scrollTo(0, 0);
  else target.scrollIntoView();
  if (page.dataset.tab === "search" && !one(".row, .chip", page)) one("input", page).focus();
  else if (location.hash) focusOn(found ?? (target === page ? heading : target));
}

function go(hash, link) {
  if (isServed() && !document.getElementById(hash.slice(1))) {
    remember();
    location.assign(location.pathname.endsWith(`/${hash.slice(1)}`) ? hash.slice(1) : hash.slice(1) + hash);
    return;
  }
  if (hash === location.hash) {
    left.delete(visit);
    history.replaceState(null, "");
  } else {
    leave(link);
    remember();
    location.hash = hash;
  }
  show(link?.sought);
}

// As wide as the screen, or at its full size if it is nearly that wide already.
function enlarge(picture) {
  const [copy, close] = [make("img"), make("button", "Close")];
  const [screen, full] = [document.documentElement.clientWidth, picture.naturalWidth];
  const shown = Math.min(picture.width, picture.height * full / picture.naturalHeight);
  const width = shown > screen * 0.8 ? Math.max(full, screen) : Math.min(full * 2, screen);
  Object.assign(copy, { src: picture.src, alt: picture.alt, width: Math.max(width, shown) });
  close.className = "chip";
  const dialog = make("dialog", close, copy);
  dialog.className = "enlarged";
  dialog.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

function follow(event) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const link = event.target.closest("a[href^='#']");
  const tag = event.target.closest(".tags button");
  if (link) {
    event.preventDefault();
    go(link.hash, link);
  } else if (event.target.matches("img[tabindex]")) {
    enlarge(event.target);
  } else if (tag && isServed()) {
    location.assign(`search?${new URLSearchParams({ words: tag.textContent })}`);
  } else if (tag && one("#search")) {
    one("#search input").value = tag.textContent;
    search();
    go("#search");
  }
}

// Search

const MOST_HITS = 60;
const BEFORE_MATCH = 40;
const SNIPPET = 150;
const UNSOUGHT = ".unsought, .unscripted, .kicker, .name, .part > h2, [data-find]";
const IN_LINE = new Set(["A", "B", "EM", "S", "U", "MARK", "CODE", "SPAN", "SUP", "SUB"]);
const UNSPACED = new RegExp(FOLDING.unspaced, "gu");
const WORD = new RegExp(`(?:[\\p{L}\\p{N}]|${FOLDING.signs})+`, "gu");
const SHOWN_WORD = new RegExp(`${FOLDING.unspaced}|(?:(?!${FOLDING.unspaced})[\\p{L}\\p{N}\\p{M}])+`, "gu");
let index = null;

// These three do as text/folding.py does. Text matches if its spaced form holds each term.
function folded(text) {
  const plain = (letter) => FOLDING.letters[letter] ?? letter.toLowerCase();
  return text.normalize("NFKD").replace(/[^\0-\x7f]/gu, plain).toLowerCase().normalize();
}

function spaced(text) {
  return ` ${(folded(text).replace(UNSPACED, " $& ").match(WORD) ?? []).join(" ")}`;
}

function termsOf(typed) {
  return (folded(typed).match(WORD) ?? []).slice(0, FOLDING.most).map(spaced);
}

// Where each word that a term begins starts and ends, in the text as it is shown.
function* placesOf(text, terms) {
  const words = [...text.matchAll(SHOWN_WORD)];
  const longest = Math.max(...terms.map((term) => term.split(" ").length - 1));
  for (let at = 0; at < words.length; at++) {
    let run = "";
    for (const [count, word] of words.slice(at, at + longest).entries()) {
      run += spaced(word[0]);
      if (!terms.some((term) => run.startsWith(term))) continue;
      yield [words[at].index, word.index + word[0].length];
      at += count;
      break;
    }
  }
}

function wordsIn(element) {
  let words = "";
  for (let node = element.firstChild; node; node = node.nextSibling) {
    if (node.nodeType === Node.TEXT_NODE) words += node.data;
    else if (node.matches(UNSOUGHT)) words += " ";
    else words += IN_LINE.has(node.tagName) && !node.matches(".badge, .clock, .chip, .row") ? wordsIn(node) : ` ${wordsIn(node)} `;
  }
  return words;
}

function indexed(element) {
  const tidy = (text) => text.normalize().replace(/\s+/g, " ").trim();
  const name = tidy(one(".name", element).textContent);
  const aliases = tidy(one(".alias", element)?.textContent ?? "");
  const words = tidy(wordsIn(element));
  return { element, name, words, names: spaced(`${name} ${aliases}`), text: spaced(words) };
}

function marked(text, terms) {
  const parts = [];
  let done = 0;
  for (const [start, end] of placesOf(text, terms)) {
    parts.push(text.slice(done, start), make("mark", text.slice(start, end)));
    done = end;
  }
  return [...parts, text.slice(done)];
}

// Returns a mark in the passage that has the most of the terms.
function markHits(element, terms) {
  for (const old of all(".found")) old.replaceWith(old.textContent);
  if (!terms.length) return null;
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  let [best, most] = [null, 0];
  for (const text of texts.filter((each) => each.parentElement.closest(UNSOUGHT) === element)) {
    const words = spaced(text.data);
    const count = terms.filter((term) => words.includes(term)).length;
    if (!count) continue;
    const found = make("span", ...marked(text.data, terms));
    found.className = "found";
    text.replaceWith(found);
    if (count > most) [best, most] = [one("mark", found) ?? found, count];
  }
  return best;
}

function hit({ element, name, words, names }, terms) {
  const [at] = placesOf(words, terms).next().value ?? [0];
  const space = words.indexOf(" ", at - BEFORE_MATCH) + 1;
  const start = at <= BEFORE_MATCH ? 0 : space && space <= at ? space : at - BEFORE_MATCH;
  const end = start + SNIPPET;
  const snippet = (start ? "…" : "") + words.slice(start, end) + (end < words.length ? "…" : "");
  const link = make("a", make("b", ...marked(name, terms)), make("small", ...marked(snippet, terms)));
  const kicker = one(".kicker", element)?.cloneNode(true);
  if (kicker) {
    kicker.lastChild.textContent = kicker.textContent;
    link.prepend(kicker);
  }
  link.href = `#${element.id}`;
  link.sought = terms.filter((term) => !names.includes(term));
  link.style.cssText = element.style.cssText;
  return link;
}

function search() {
  index ??= all("[data-find]").map(indexed);
  const terms = termsOf(one("#search input").value);
  const phrase = terms.join("");
  const rank = ({ name, names, text }) => {
    if (terms.every((term) => names.includes(term))) return spaced(name) === phrase ? 0 : 1;
    return text.includes(phrase) ? 2 : 3;
  };
  const found = (terms.length ? index : [])
    .filter(({ names, text }) => terms.every((term) => names.includes(term) || text.includes(term)))
    .map((each) => [rank(each), each]).sort((a, b) => a[0] - b[0]);
  one(".hits").replaceChildren(...found.slice(0, MOST_HITS).map(([, each]) => hit(each, terms)));
  one(".count").textContent = !terms.length ? ""
    : !found.length ? "Nothing has all of those words."
    : found.length > MOST_HITS ? `The best ${MOST_HITS} of ${found.length}. Add a word to narrow it.`
    : `${found.length} found`;
}

// Maps

const TALLEST_VIEW = 0.64;
const ZOOM_STEP = 1.6;
const SHORTEST_DRAG = 6;
const FARTHEST_TAP = 28;

class MapViewer {
  constructor(map) {
    this.map = map;
    this.view = one(".view", map);
    this.stage = one(".stage", map);
    const picture = one("img", map);
    this.fullWidth = Number(picture.getAttribute("width"));
    this.shape = picture.getAttribute("height") / this.fullWidth;
    const mat = getComputedStyle(this.view);
    [this.side, this.top] = [mat.paddingLeft, mat.paddingTop].map(parseFloat);
    this.zoom = 1;
    this.x = this.y = 0;
    this.fingers = new Map();
    const on = (name, action, options) => this.view.addEventListener(name, action.bind(this), options);
    on("pointerdown", this.press);
    on("pointermove", this.drag);
    for (const name of ["pointerup", "pointercancel", "pointerleave"]) {
      on(name, (event) => this.fingers.delete(event.pointerId));
    }
    on("wheel", this.wheel, { passive: false });
    on("dblclick", (event) => this.zoomBy(ZOOM_STEP, ...this.placeOf(event)));
    on("click", this.tap);
    on("keydown", this.key);
    on("dragstart", (event) => event.preventDefault());
    // Tabbing to a pin that is out of view would scroll the box from under the map.
    on("scroll", () => {
      this.moveBy(-this.view.scrollLeft, -this.view.scrollTop);
      this.view.scrollTo(0, 0);
    });
    for (const button of all("[data-zoom]", map)) {
      const factor = { in: ZOOM_STEP, out: 1 / ZOOM_STEP, fit: 0 }[button.dataset.zoom];
      button.addEventListener("click", () => this.zoomBy(factor));
    }
    addEventListener("resize", () => this.view.clientWidth && this.moveBy(0, 0));
  }

  open(pin) {
    this.moveBy(0, 0);
    if (!pin) return;
    this.zoomBy(Math.max(2 / this.zoom, 1));
    this.x = this.view.clientWidth / 2 - this.width * parseFloat(pin.style.left) / 100;
    this.y = this.view.clientHeight / 2 - this.width * this.shape * parseFloat(pin.style.top) / 100;
    this.moveBy(0, 0);
    this.pick(pin);
  }

  get tallest() { return document.documentElement.clientHeight * TALLEST_VIEW; }
  get fittedWidth() { return Math.min(this.view.clientWidth - 2 * this.side, (this.tallest - this.top - this.side) / this.shape); }
  get width() { return this.fittedWidth * this.zoom; }
  get mostZoom() { return Math.max(3, 1.5 * this.fullWidth / this.fittedWidth); }

  // The view grows with the map, so a wide map leaves no empty bands on a phone.
  moveBy(across, down) {
    const width = this.width;
    const height = width * this.shape;
    const [roomAcross, roomDown] = [this.view.clientWidth, Math.min(height + this.top + this.side, this.tallest)];
    const kept = (at, before, room) => {
      const spare = room - before - this.side;
      return before + (spare > 0 ? spare / 2 : clamp(at - before, spare, 0));
    };
    this.x = kept(this.x + across, this.side, roomAcross - width);
    this.y = kept(this.y + down, this.top, roomDown - height);
    this.view.style.height = `${roomDown}px`;
    this.view.classList.toggle("zoomed", this.zoom > 1);
    this.stage.style.width = `${width}px`;
    this.stage.style.transform = `translate(${this.x}px, ${this.y}px)`;
    for (const button of all("[data-zoom]", this.map)) {
      button.disabled = button.dataset.zoom === "in" ? this.zoom >= this.mostZoom : this.zoom <= 1;
    }
  }

  zoomBy(factor, x = this.view.clientWidth / 2, y = this.view.clientHeight / 2) {
    const before = this.zoom;
    this.zoom = clamp(before * factor, 1, this.mostZoom);
    const growth = this.zoom / before - 1;
    this.moveBy((this.x - x) * growth, (this.y - y) * growth);
    return growth !== 0;
  }

  placeOf(event) {
    const box = this.view.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  }

  press(event) {
    if (!this.fingers.size) this.dragged = 0;
    this.fingers.set(event.pointerId, this.placeOf(event));
  }

  drag(event) {
    const was = this.fingers.get(event.pointerId);
    if (!was) return;
    const now = this.placeOf(event);
    const other = [...this.fingers].find(([id]) => id !== event.pointerId)?.[1];
    const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    this.fingers.set(event.pointerId, now);
    this.dragged += apart(now, was);
    // In a pinch, the map stays under the finger that did not move.
    if (other) this.zoomBy(apart(now, other) / (apart(was, other) || 1), ...other);
    else this.moveBy(now[0] - was[0], now[1] - was[1]);
  }

  wheel(event) {
    const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1);
    if (this.zoomBy(Math.exp(-pixels / 400), ...this.placeOf(event))) event.preventDefault();
  }

  key(event) {
    const step = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] }[event.key];
    const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(step || factor)) return;
    if (step) this.moveBy(...step);
    else this.zoomBy(factor);
    event.preventDefault();
  }

  // The first tap on a pin says what it is, and a second opens it.
  tap(event) {
    const isByKey = event.detail === 0;
    const pin = isByKey ? event.target.closest(".pin") : this.nearest(event);
    event.preventDefault();
    if (!pin || (!isByKey && this.dragged > SHORTEST_DRAG)) return;
    if (!pin.matches(".picked")) this.pick(pin);
    else if (pin.hash) go(pin.hash, pin);
  }

  nearest(event) {
    const away = (pin) => {
      const box = pin.getBoundingClientRect();
      return Math.hypot(box.x + box.width / 2 - event.clientX, box.y + box.height / 2 - event.clientY);
    };
    return all(".pin", this.map).filter((pin) => away(pin) < FARTHEST_TAP).sort((a, b) => away(a) - away(b))[0];
  }

  pick(pin) {
    one(".picked", this.map)?.classList.remove("picked");
    pin.classList.add("picked");
    const line = one(`.number[href="#${pin.id}"]`).nextElementSibling;
    one(".chosen", this.map).replaceChildren(line.cloneNode(true));
  }
}

// The start

addEventListener("DOMContentLoaded", () => {
  history.scrollRestoration = "manual";
  show();
  // Or the browser would go back to the anchor when the page is brought up to date.
  if (isServed()) history.replaceState(history.state, "", location.pathname + location.search);
  addEventListener("hashchange", () => {
    if (history.state?.visit === visit) return;
    leave();
    show();
  });
  let resting;
  addEventListener("scroll", () => {
    clearTimeout(resting);
    resting = setTimeout(remember, 400);
  });
  addEventListener("beforeunload", remember);
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches("img")) return;
    event.preventDefault();
    enlarge(event.target);
  });
  document.addEventListener("click", follow);
  one("#search input")?.addEventListener("input", search);
  one("#search input")?.addEventListener("keydown", (event) => {
    if (event.key === "Enter") event.target.blur();
  });
});
