// Shows one page at a time, searches them, and moves the maps. It never makes markup from text.
"use strict";
document.documentElement.classList.add("paged");

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

function make(name, ...contents) {
  const element = document.createElement(name);
  element.append(...contents);
  return element;
}

// Pages

const scrolled = new Map();
let visit;

function show() {
  // Each step in the browser's history gets a number, by which Back finds its place on the page.
  if (!history.state) history.replaceState(Math.random(), "");
  visit = history.state;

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
  for (let at = target; at !== page; at = at.parentElement) {
    if (at.tagName === "DETAILS") at.open = true;
  }
  const heading = one("h1", page);
  document.title = [...new Set([heading.textContent, one(".brand").textContent])].join(" · ");
  heading.tabIndex = -1;
  if (location.hash) heading.focus({ preventScroll: true });

  const isPin = target.matches(".pin");
  if (scrolled.has(visit)) scrollTo(0, scrolled.get(visit));
  else if (target === page || isPin) scrollTo(0, 0);
  else target.scrollIntoView();
  const map = one(".map", page);
  if (map) (map.viewer ??= new MapViewer(map)).open(isPin ? target : null);
  if (page.id === "search" && !scrolled.has(visit)) one("input", page).focus();
}

function go(hash) {
  if (hash === location.hash) scrolled.delete(visit);
  else {
    scrolled.set(visit, scrollY);
    location.hash = hash;
  }
  show();
}

function follow(event) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const link = event.target.closest("a[href^='#']");
  const tag = event.target.closest(".tags button");
  if (link) {
    event.preventDefault();
    go(link.hash);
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
const PLAINER = { "’": "'", "‘": "'", ł: "l", ø: "o", đ: "d", ı: "i", ς: "σ" };
let index = null;

// It keeps the length, so that a match has the same place in the words as they are shown.
function folded(text) {
  return text.replace(/[^\0-\x7f]/g, (letter) => {
    const plain = letter.toLowerCase().normalize("NFD").replace(/[\u0300-\u036f]/g, "");
    return plain.length === 1 ? PLAINER[plain] ?? plain : letter;
  }).toLowerCase();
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
  return { element, name, words, names: folded(`${name} ${aliases}`), text: folded(words) };
}

function marked(text, terms) {
  const plain = folded(text);
  const parts = [];
  for (let done = 0; done < text.length;) {
    const [at, term] = terms.map((each) => [plain.indexOf(each, done), each])
      .filter(([place]) => place >= 0).sort((a, b) => a[0] - b[0])[0] ?? [text.length, ""];
    parts.push(text.slice(done, at));
    if (term) parts.push(make("mark", text.slice(at, at + term.length)));
    done = at + term.length;
  }
  return parts;
}

function hit({ element, name, words, text }, terms) {
  const at = terms.map((term) => text.indexOf(term)).find((place) => place >= 0) ?? 0;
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
  link.style.cssText = element.style.cssText;
  return link;
}

function search() {
  index ??= all("[data-find]").map(indexed);
  const typed = folded(one("#search input").value.normalize()).trim();
  const terms = typed.split(/[\s"“”]+/).filter(Boolean);
  const phrase = terms.join(" ");
  const rank = ({ name, names, text }) => {
    if (name.length === phrase.length && names.startsWith(phrase)) return 0;
    if (terms.every((term) => ` ${names}`.includes(` ${term}`))) return 1;
    if (terms.every((term) => names.includes(term))) return 2;
    return ` ${text}`.includes(` ${phrase}`) ? 3 : 4;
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

class MapViewer {
  constructor(map) {
    this.map = map;
    this.view = one(".view", map);
    this.stage = one(".stage", map);
    const picture = one("img", map);
    this.fullWidth = Number(picture.getAttribute("width"));
    this.shape = picture.getAttribute("height") / this.fullWidth;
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
  get fittedWidth() { return Math.min(this.view.clientWidth, this.tallest / this.shape); }
  get width() { return this.fittedWidth * this.zoom; }
  get mostZoom() { return Math.max(3, 1.5 * this.fullWidth / this.fittedWidth); }

  // The view grows with the map, so a wide map leaves no empty bands on a phone.
  moveBy(across, down) {
    const width = this.width;
    const height = width * this.shape;
    const [roomAcross, roomDown] = [this.view.clientWidth, Math.min(height, this.tallest)];
    const kept = (at, spare) => (spare > 0 ? spare / 2 : clamp(at, spare, 0));
    this.x = kept(this.x + across, roomAcross - width);
    this.y = kept(this.y + down, roomDown - height);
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
    const pin = event.target.closest(".pin");
    const wasDragged = event.detail > 0 && this.dragged > SHORTEST_DRAG;
    if (!pin || (pin.matches(".picked") && !wasDragged)) return;
    event.preventDefault();
    if (!wasDragged) this.pick(pin);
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
  addEventListener("hashchange", () => {
    if (history.state === visit) return;
    scrolled.set(visit, scrollY);
    show();
  });
  document.addEventListener("click", follow);
  one("#search input")?.addEventListener("input", search);
  one("#search input")?.addEventListener("keydown", (event) => {
    if (event.key === "Enter") event.target.blur();
  });
});
