// Shows one game at a time, with a board that follows its text.
// It knows no chess: each move in the page says which squares it changes.
"use strict";

/**
 * The start of a game, or a move in it. Its first child goes on in the same line.
 * @typedef {{element: HTMLElement, parent: Step | undefined, children: Step[]}} Step
 */

const SWIPE_PIXELS = 30;
const template = /** @type {HTMLTemplateElement} */ (document.querySelector("template"));
const viewer = /** @type {HTMLElement} */ (document.importNode(template.content, true).firstElementChild);
const board = /** @type {SVGSVGElement} */ (viewer.querySelector(".board"));
const buttons = /** @type {HTMLElement} */ (viewer.querySelector(".buttons"));
const message = /** @type {HTMLElement} */ (document.querySelector(".message"));
const wayBack = /** @type {HTMLElement} */ (document.querySelector(".way-back"));
const hasList = template.dataset.hasList === "true";
const pageTitle = document.title;

/** @type {Step[]} */
let steps = [];
/** @type {Step | undefined} */
let current;
let isFlipped = false;
/** Whether the address names something that has not been loaded yet. */
let isWaiting = false;
let shownAddress = "";

/** @param {HTMLElement} article */
function stepsIn(article) {
  /** @type {Step[]} */
  const all = [{ element: article, parent: undefined, children: [] }];
  for (const element of article.querySelectorAll("b")) {
    const parent = all[Number(element.dataset.after ?? all.length - 1)];
    const step = { element, parent, children: [] };
    parent?.children.push(step);
    all.push(step);
  }
  return all;
}

/**
 * Each as a square and what then stands on it, such as "e4P" or "e2-".
 * @param {Step} step
 */
function changesBy(step) {
  return step.element.dataset.set?.match(/.../g) ?? [];
}

/** @param {Step} last */
function piecesAfter(last) {
  /** @type {Map<string, string>} */
  const pieces = new Map();
  for (let /** @type {Step | undefined} */ step = last; step; step = step.parent) {
    for (const change of changesBy(step)) {
      const square = change.slice(0, 2);
      pieces.set(square, pieces.get(square) ?? change.slice(2));
    }
  }
  return [...pieces].filter(([, piece]) => piece !== "-");
}

/** @param {string} square */
function cornerOf(square) {
  const x = 100 * "abcdefgh".indexOf(square.charAt(0));
  const y = 100 * "87654321".indexOf(square.charAt(1));
  return isFlipped ? { x: 700 - x, y: 700 - y } : { x, y };
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function draw(name, attributes) {
  const element = document.createElementNS(board.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return board.appendChild(element);
}

/**
 * @param {Step} step
 * @param {boolean} slides Whether the piece that has moved is seen to arrive.
 */
function drawBoard(step, slides) {
  const path = step.parent ? changesBy(step).slice(0, 2) : [];
  const [from, to] = path.map(cornerOf);
  board.replaceChildren();
  draw("use", { href: "#squares" });
  for (const square of path) draw("rect", { class: "last", width: 100, height: 100, ...cornerOf(square) });
  for (let index = 0; index < 8; index++) {
    const square = "abcdefgh".charAt(index) + (index + 1);
    const { x, y } = cornerOf(square);
    draw("text", { x: x + 84, y: 794 }).textContent = square.charAt(0);
    draw("text", { x: 4, y: y + 22 }).textContent = square.charAt(1);
  }
  for (const [square, piece] of piecesAfter(step)) {
    const element = draw("use", { href: `#${piece}`, ...cornerOf(square) });
    if (slides && from && to && path[1]?.startsWith(square)) {
      element.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, { duration: 160, easing: "ease" });
    }
  }
  for (const shape of step.element.dataset.shapes?.split(" ") ?? []) {
    const [colour, start, end] = [shape.charAt(0), cornerOf(shape.slice(1)), cornerOf(shape.slice(3))];
    if (start.x === end.x && start.y === end.y) {
      draw("circle", { class: colour, cx: start.x + 50, cy: start.y + 50, r: 45 });
    } else {
      draw("path", { class: `arrow ${colour}`, d: `M${start.x + 50} ${start.y + 50}L${end.x + 50} ${end.y + 50}` });
    }
  }
}

/** @param {Step | undefined} step */
function goTo(step) {
  if (!step) return;
  drawBoard(step, step.parent === current && !matchMedia("(prefers-reduced-motion)").matches);
  current?.element.removeAttribute("aria-current");
  current = step;
  step.element.setAttribute("aria-current", "true");
  const name = step.parent ? board.getAttribute("data-after") : board.getAttribute("data-start");
  board.setAttribute("aria-label", (name ?? "").replace("%", () => step.element.textContent ?? ""));
}

/**
 * The move that many places further among those that could be played instead.
 * @param {number} places
 */
function alternative(places) {
  const all = current?.parent?.children ?? [];
  return current && all[all.indexOf(current) + places];
}

/** @type {Record<string, () => Step | undefined>} */
const TARGETS = {
  start: () => steps[0],
  back: () => current?.parent,
  forward: () => current?.children[0],
  previous: () => alternative(-1),
  next: () => alternative(1),
  end() {
    let step = current;
    while (step?.children[0]) step = step.children[0];
    return step;
  },
  flip() {
    isFlipped = !isFlipped;
    return current;
  },
};

/** @type {Record<string, string>} */
const KEYS = { Home: "start", ArrowLeft: "back", ArrowRight: "forward", End: "end", ArrowUp: "previous", ArrowDown: "next", f: "flip", F: "flip" };

/**
 * Returns whether it led anywhere.
 * @param {string} action
 */
function act(action) {
  const step = TARGETS[action]?.();
  goTo(step);
  if (step) reveal(step);
  return step !== undefined;
}

/**
 * Scrolls as little as brings a move into sight, with as much of its comment as fits.
 * @param {Step} step
 */
function reveal({ element, parent }) {
  const isStacked = getComputedStyle(buttons).position === "fixed";
  const top = (isStacked ? viewer.offsetHeight : 0) + 4;
  const bottom = (isStacked ? buttons.getBoundingClientRect().top : innerHeight) - 12;
  let last = element.nextElementSibling?.matches("i") ? element.nextElementSibling : element;
  let next = last.nextElementSibling ? null : element.parentElement?.nextElementSibling;
  for (; next?.matches(".comment, figure"); next = next.nextElementSibling) last = next;
  const [start, end] = [element.getBoundingClientRect().top, last.getBoundingClientRect().bottom];
  if (parent) scrollBy(0, Math.min(Math.max(end - bottom, 0), start - top));
  else scrollTo(0, 0);
}

/** Notes the move and the place in the history, for Back, Forward and Reload. */
function rememberThePlace() {
  // The browser scrolls to a new address before it tells the page of it.
  if (isWaiting || shownAddress !== location.hash) return;
  try {
    history.replaceState({ step: current && steps.indexOf(current), top: scrollY }, "");
  } catch {
    // Safari refuses more than a hundred in half a minute.
  }
}

/** @param {string | undefined} text */
function say(text) {
  message.textContent = text ?? "";
  message.hidden = !text;
}

/**
 * Leaves only one player's games in the list, each under its round.
 * @param {HTMLElement | null} player
 */
function listOnly(player) {
  document.body.classList.toggle("filtered", player !== null);
  wayBack.hidden = player === null;
  if (!player) return;
  let heading;
  for (const row of document.querySelectorAll(".games tr")) {
    if (row.querySelector("th")) heading = row;
    if (row.classList.toggle("shown", row.classList.contains(player.id))) heading?.classList.add("shown");
  }
  say(message.dataset.gamesOf?.replace("%", () => player.dataset.name ?? ""));
}

function showWhatTheAddressNames() {
  const name = location.hash.slice(1) || (hasList ? "games" : "game-1");
  const named = document.getElementById(name);
  const isLoaded = document.readyState !== "loading";
  const isWhole = named?.matches("article") ? named.nextElementSibling : document.querySelector("main");
  const [left, place] = [steps[0]?.element, history.state];
  isWaiting = !isLoaded && !(named && isWhole);
  shownAddress = location.hash;
  const isKnown = named?.matches("article, #games, [data-name]") ?? false;
  const article = hasList || isKnown ? named?.closest("article") : document.querySelector("article");
  const open = isWaiting ? undefined : article;
  left?.classList.remove("open");
  document.body.classList.toggle("waiting", isWaiting);
  document.body.classList.toggle("reading", hasList && (Boolean(open) || (isWaiting && name !== "games")));
  say(isWaiting ? message.dataset.loading : isKnown ? "" : message.dataset.missing);
  listOnly(!isWaiting && named?.dataset.name ? named : null);
  steps = open ? stepsIn(open) : [];
  const subject = open ? hasList && open.querySelector("h2")?.textContent : named?.dataset.name;
  document.title = subject ? `${subject} · ${pageTitle}` : pageTitle;
  open?.classList.add("open");
  open?.querySelector("hgroup")?.after(viewer);
  goTo(steps[place?.step ?? 0] ?? steps[0]);
  if (isWaiting) setTimeout(() => isWaiting && showWhatTheAddressNames(), 50);
  else if (place) scrollTo(0, place.top);
  else if (left && name === "games") document.querySelector(`.games a[href="#${left.id}"]`)?.scrollIntoView({ block: "center" });
  else if (location.hash === "#games") named?.scrollIntoView();
  else scrollTo(0, 0);
}

history.scrollRestoration = "manual";
addEventListener("hashchange", showWhatTheAddressNames);
addEventListener("DOMContentLoaded", () => isWaiting && showWhatTheAddressNames());
addEventListener("scrollend", rememberThePlace);
addEventListener("keydown", (event) => {
  const isPlain = !(event.ctrlKey || event.altKey || event.metaKey);
  if (isPlain && steps.length > 0 && act(KEYS[event.key] ?? "")) event.preventDefault();
  rememberThePlace();
});
document.addEventListener("click", ({ target }) => {
  if (target instanceof Element) {
    act(target.closest("button")?.name ?? "");
    const step = steps.slice(1).find(({ element }) => element === target);
    goTo(step);
    if (step) reveal(step);
    rememberThePlace();
  }
});

let pressedAt = 0;
board.addEventListener("pointerdown", (event) => {
  pressedAt = event.clientX;
});
board.addEventListener("pointerup", (event) => {
  const distance = event.clientX - pressedAt;
  if (Math.abs(distance) > SWIPE_PIXELS) act(distance < 0 ? "forward" : "back");
  rememberThePlace();
});

document.body.classList.add("live");
showWhatTheAddressNames();
