// Plays the maze of an exported page. src/formats/print/html.c writes the page and its graph.

/**
 * Lengths are in hundredths of a tile. A set of sides or of locks is a mask of bits.
 * @typedef {object} Graph
 * @property {number} start The number of a place, as are the goal and the keys.
 * @property {number} goal
 * @property {number} pitch From one corridor to the next.
 * @property {number} room How wide the player may be.
 * @property {boolean} fill Whether the trail fills its cells, to show a hidden picture.
 * @property {number[]} keys By lock; 0 for none.
 * @property {Record<number, number>} gates The lock of each place that is a gate, as a set.
 * @property {Steering[]} steerings
 * @property {number[][]} kinds What a place adds to the number, x and y of the one before it; its
 *   steering; and what each of its sides adds to its number, or 0 for a wall.
 * @property {number[]} places The kind of each.
 *
 * @typedef {Record<number, number[]>} Steering The sides that each key means. Where that is more
 *   than one the key only aims, and the next is looked up under that set instead of 0.
 * @typedef {{x: number, y: number}} Point In tiles.
 * @typedef {Point & {steering: Steering, sides: number[], exits: Place[], under: boolean,
 *   needs: number, gives: number, id: number}} Place
 */

/** @param {string} id */
const $ = (id) => /** @type {HTMLElement & SVGSVGElement} */ (document.getElementById(id));
/** @type {Graph} */
const graph = JSON.parse($("graph").textContent);
const pitch = graph.pitch / 100, room = graph.room / 100, box = $("walls").viewBox.baseVal;
const stage = $("stage"), sheet = $("sheet");

/** @type {Place[]} */
const places = [];
for (let i = 0, id = 0, x = 0, y = 0; i < graph.places.length; i++) {
  const [step, dx, dy, steering, ...sides] = graph.kinds[graph.places[i]];
  [id, x, y] = [id + step, x + dx, y + dy];
  places[id] = {
    id, x: x / 100, y: y / 100, steering: graph.steerings[steering], sides, exits: [],
    under: !dx && !dy, needs: graph.gates[id] ?? 0, gives: (1 << graph.keys.indexOf(id)) & 63,
  };
}
places.forEach((it) => (it.exits = it.sides.filter(Boolean).map((step) => places[it.id + step])));

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
/** @type {(mask: number) => number} */
const bitOf = (mask) => 31 - Math.clz32(mask);

// ---- The view: the sheet has `scale` pixels a tile, and its corner is at `left` and `top`.

let scale = 0, left = 0, top = 0, zoomed = false;
const wholeScale = () =>
  Math.min((stage.clientWidth - 24) / box.width, (stage.clientHeight - 24) / box.height, 96 / pitch);
const isTiny = () => scale * pitch < (matchMedia("(pointer: coarse)").matches ? 20 : 12);

/** Shows the sheet, in the middle if it fits. @param {boolean} glide */
function showSheet(glide) {
  /** @type {(at: number, size: number, space: number) => number} */
  const fit = (at, size, space) =>
    size <= space - 23 ? (space - size) / 2 : clamp(at, space - size - 64, 64);
  const before = sheet.getBoundingClientRect(), frame = stage.getBoundingClientRect();
  const width = box.width * scale, height = box.height * scale;
  left = Math.round(fit(left, width, frame.width));
  top = Math.round(fit(top, height, frame.height));
  const transform = `translate(${left}px, ${top}px)`;
  if (sheet.style.transform === transform && Math.abs(before.width - width) < 0.1) return;
  Object.assign(sheet.style, { width: `${width}px`, height: `${height}px`, transform });
  sheet.getAnimations().forEach((it) => it.cancel());
  const from = `translate(${before.x - frame.x}px, ${before.y - frame.y}px)
    scale(${before.width / width})`;
  if (glide && !matchMedia("(prefers-reduced-motion)").matches)
    sheet.animate({ transform: [from, `${transform} scale(1)`] }, { duration: 300, easing: "ease-out" });
}

/** Keeps the point @param {Point} about where it is on screen. @param {number} wanted */
function zoom(about, wanted) {
  const next = clamp(wanted, wholeScale(), Math.max(wholeScale(), 96 / pitch));
  left += (about.x - box.x) * (scale - next);
  top += (about.y - box.y) * (scale - next);
  [scale, zoomed] = [next, next > wholeScale()];
  $("player").style.fontSize = `${Math.max(0.86 * room * scale, 14)}px`;
  stage.style.setProperty("--boost", String(Math.max(1, 13 / scale)));
  stage.classList.toggle("tiny", isTiny());
  $("out").ariaDisabled = String(!zoomed);
  $("in").ariaDisabled = String(next >= 96 / pitch);
}

/** Keeps the player off the edges, by less under a finger, from which the maze would slip. */
function follow() {
  const margin = pointers.size ? 0.15 : 0.35, { clientWidth, clientHeight } = stage;
  const x = (here.x - box.x) * scale, y = (here.y - box.y) * scale;
  left = clamp(left + x, margin * clientWidth, (1 - margin) * clientWidth) - x;
  top = clamp(top + y, margin * clientHeight, (1 - margin) * clientHeight) - y;
  showSheet(true);
}

// ---- The game

let here = places[graph.start], held = 0, aim = 0, moves = 0, began = 0, walker = 0, ticker = 0;
/** @type {Place[]} The way here, less the steps that were retraced since the last key. */
let trail = [];
/** @type {string[]} Its path through each place but the last, and that through all it has left. */
let curves = [], trodden = "", lastKey = 0;
let said = "";
const isPlaying = () => document.body.className === "playing";

/** @param {string} id */
function say(id) {
  said = id;
  for (const it of $("status").children) it.toggleAttribute("hidden", it.id !== id);
}

function tick() {
  const passed = moves ? performance.now() - began : 0, seconds = Math.floor(passed / 1000);
  $("clock").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  clearTimeout(ticker);
  if (moves && isPlaying()) ticker = setTimeout(tick, 1000 - (passed % 1000));
}

/** The path through a place, from halfway to one neighbour to halfway to another.
 * @type {(from: Place, at: Place, to: Place) => string} */
function curve(from, at, to) {
  /** @param {Point} it */
  const half = (it) => `${((it.x + at.x) / 2).toFixed(2)} ${((it.y + at.y) / 2).toFixed(2)}`;
  return at.under ? "" : `M${half(from)}${graph.fill ? "L" : "Q"}${at.x} ${at.y} ${half(to)}`;
}

/** Where passages slant, a small arrow lies toward each exit, and points as the key that takes it. */
function exitArrows() {
  const keys = here.steering[aim], size = 0.2 * room;
  return here.sides.map((step, side) => {
    if (!step || keys.length === 4 || (aim && !((aim >> side) & 1))) return "";
    const to = places[here.id + step], reach = (0.85 * room) / distance(here, to);
    const x = (to.x - here.x) * reach, y = (to.y - here.y) * reach;
    const [[dx, dy] = [0, 0]] = [[0, -size], [size, 0], [0, size], [-size, 0]]
      .filter((_, way) => (keys[way] >> side) & 1)
      .sort((a, b) => (b[0] - a[0]) * x + (b[1] - a[1]) * y);
    return `M${here.x + x + dx} ${here.y + y + dy}l${-1.6 * dx - dy} ${dx - 1.6 * dy} ${2 * dy} ${-2 * dx}z`;
  }).join("");
}

/** @type {(id: string, at: Point) => void} */
function put(id, at) {
  $(id).style.left = `${(100 * (at.x - box.x)) / box.width}%`;
  $(id).style.top = `${(100 * (at.y - box.y)) / box.height}%`;
}

function show() {
  put("player", here);
  $("player").classList.toggle("under", here.under);
  $("player").classList.toggle("waiting", !moves);
  $("trail").setAttribute("d", curves.join("") + curve(trail.at(-2) ?? here, here, here));
  $("trodden").setAttribute("d", graph.fill ? "" : trodden);
  $("exits").setAttribute("d", exitArrows());
  $("moves").textContent = String(moves);
  graph.keys.forEach((_, lock) => document.querySelectorAll(`.lock${lock}`)
    .forEach((it) => it.classList.toggle("fetched", Boolean((held >> lock) & 1))));
  follow();
}

/** @param {string} state @param {string} message */
function enter(state, message) {
  document.body.className = state;
  $("give-up").ariaDisabled = String(!isPlaying());
  clearTimeout(walker);
  say(message);
  tick();
  zoom(here, 0);
}

/** One step, unless a gate bars it. @param {Place} to */
function step(to) {
  if (to.needs & ~held) {
    say(`locked${bitOf(to.needs)}`);
    return false;
  }
  if (to === trail.at(-2) && trail.length > lastKey) {
    trail.pop();
    trodden += curve(to, here, here) + curves.pop();
  } else {
    curves.push(curve(trail.at(-2) ?? here, here, to));
    trail.push(to);
  }
  [here, aim] = [to, 0];
  const found = to.gives & ~held;
  if (found) [held, lastKey] = [held | found, trail.length];
  if (!isPlaying()) return true;
  if (found) say(`taken${bitOf(found)}`);
  else if (said.startsWith("locked")) say("");
  if (!moves++) began = performance.now();
  tick();
  if (to.id === graph.goal) enter("solved", "solved");
  return isPlaying();
}

/** Walks a way at a pace that the eye can follow, in three seconds at most. @param {Place[]} way */
function walk(way, stride = Math.ceil(way.length / 120)) {
  clearTimeout(walker);
  const going = way.splice(0, stride).every(step);
  show();
  if (going && way.length) walker = setTimeout(() => walk(way, stride), 25);
}

/**
 * @typedef {{place: Place, keys: number, from?: Visit, steps: number, forked: boolean}} Visit
 * Searches outward from the player, breadth first. @param {(from: Visit, to: Place) => boolean} may
 */
function explore(may) {
  /** @type {Visit[]} */
  const visits = [{ place: here, keys: held, steps: 0, forked: false }];
  const seen = new Set([here.id * 64 + held]);
  for (const from of visits)
    for (const place of from.place.exits) {
      const keys = from.keys | place.gives;
      if (seen.has(place.id * 64 + keys) || !may(from, place)) continue;
      seen.add(place.id * 64 + keys);
      const forked = from.forked || place.exits.length > 2;
      visits.push({ place, keys, from, steps: from.steps + 1, forked });
    }
  return visits;
}

/** @param {Visit} visit */
function wayTo(visit) {
  const way = [];
  for (; visit.from; visit = visit.from) way.push(visit.place);
  return way.reverse();
}

function startOver() {
  here = places[graph.start];
  [trail, curves, trodden, lastKey, held, aim, moves] = [[here], [], "", 0, here.gives, 0, 0];
  if (graph.start === graph.goal) enter("solved", "solved");
  else enter("playing", "help");
  show();
}

$("again").onclick = startOver;
$("give-up").onclick = () => {
  if (!isPlaying()) return;
  const found = explore((from, to) => !(to.needs & ~from.keys)).find((it) => it.place.id === graph.goal);
  if (!found) return say("stuck");
  enter("shown", "shown");
  walk(wayTo(found));
};
for (const [id, factor] of /** @type {const} */ ([["in", 1.6], ["out", 1 / 1.6]]))
  $(id).onclick = () => (zoom(here, scale * factor), follow());

// ---- Keys, in the order of a steering: the four arrows from Up, and then slantwise from up-right.

const KEYS = ["ArrowUp KeyW Numpad8", "ArrowRight KeyD Numpad6", "ArrowDown KeyS Numpad2",
  "ArrowLeft KeyA Numpad4", "KeyE Numpad9", "KeyC Numpad3", "KeyZ Numpad1", "KeyQ Numpad7"];
let pressed = "";

/** The one place that a set of sides leads to, if it is one. @param {number} sides */
const beyond = (sides) => (sides & (sides - 1) ? null : places[here.id + here.sides[bitOf(sides)]]);

/** A key that is held never turns back, and keeps to a gentle bend such as a ring.
 * @type {(way: number, from: Place) => void} */
function hold(way, from) {
  const at = here, heading = Math.atan2(at.y - from.y, at.x - from.x);
  const to = [beyond(at.steering[0][way]),
    ...at.exits.filter((it) => Math.cos(Math.atan2(it.y - at.y, it.x - at.x) - heading) > 0.75),
  ].find((it) => it && it !== from);
  if (to && step(to)) walker = setTimeout(() => hold(way, at), (110 * distance(at, to)) / pitch);
  show();
}

/** Along the corridor to the next junction or key. @param {Place} first */
function runTo(first) {
  const way = [here, first];
  for (let at = first; at.exits.length === 2 && !(at.gives & ~held) && at !== here; way.push(at))
    at = at.exits[at.exits[0] === way.at(-2) ? 1 : 0];
  return way.slice(1);
}

addEventListener("keydown", (event) => {
  const way = KEYS.findIndex((codes) => codes.split(" ").includes(event.code));
  if (way < 0 || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  if (event.repeat || !isPlaying()) return;
  stage.classList.remove("pointed");
  if (!moves && isTiny()) zoom(here, 30 / pitch);
  const from = here, sides = here.steering[aim][way] ?? 0, to = beyond(sides);
  [aim, pressed] = [to ? 0 : sides, event.shiftKey ? "" : event.code];
  if (to && event.shiftKey) return walk(runTo(to), Infinity);
  clearTimeout(walker);
  if (to && step(to)) walker = setTimeout(() => hold(way, from), 190);
  show();
});
const letGo = () => (pressed && isPlaying() && clearTimeout(walker), (pressed = ""));
addEventListener("keyup", (event) => event.code === pressed && letGo());
addEventListener("blur", letGo);

// ---- A mouse or fingers

/** @type {Map<number, PointerEvent>} The last event of each that is down. */
const pointers = new Map();
/** @type {"tap" | "lead" | "pan"} */
let gesture = "tap";

/** @param {Point} event In pixels. */
function pointOf(event) {
  const { x, y, width } = sheet.getBoundingClientRect(), tile = width / box.width;
  return { x: box.x + (event.x - x) / tile, y: box.y + (event.y - y) / tile };
}

/** The way toward a point. It must not solve the maze, so it takes only steps that come nearer.
 * But it goes round a corner, and a tap follows the player's own corridor a while, to arrive there.
 * @type {(point: Point, tapped: boolean) => Place[]} */
function approach(point, tapped) {
  /** @type {(from: Visit, to: Place) => boolean} */
  const nearer = (from, to) => distance(to, point) < distance(from.place, point);
  /** @param {typeof nearer} may */
  const best = (may) => explore((from, to) => !(from.place.needs & ~from.keys) && may(from, to))
    .reduce((a, b) => (distance(b.place, point) < distance(a.place, point) ? b : a));
  const round = best((from, to) => nearer(from, to) || from.steps < (tapped && !from.forked ? 24 : 2));
  return wayTo(distance(round.place, point) < 0.6 * pitch ? round : best(nearer));
}

stage.onpointerdown = (/** @type {PointerEvent} */ event) => {
  if (event.button) return;
  stage.setPointerCapture(event.pointerId);
  stage.classList.add("pointed");
  pointers.set(event.pointerId, event);
  gesture = pointers.size > 1 ? "pan" : "tap";
};
stage.onpointermove = (/** @type {PointerEvent} */ event) => {
  const last = pointers.get(event.pointerId);
  if (!last || (gesture === "tap" && distance(last, event) < 10)) return;
  const onPlayer = distance(pointOf(last), here) < Math.max(pitch, 40 / scale);
  if (gesture === "tap") gesture = isPlaying() && !isTiny() && (onPlayer || !zoomed) ? "lead" : "pan";
  pointers.set(event.pointerId, event);
  if (gesture === "lead") return isPlaying() && walk(approach(pointOf(event), false), Infinity);
  const other = [...pointers.values()].find((it) => it !== event);
  if (other) zoom(pointOf(other), (scale * distance(event, other)) / (distance(last, other) || 1));
  else [left, top] = [left + event.x - last.x, top + event.y - last.y];
  showSheet(false);
};
stage.onpointerup = stage.onpointercancel = (/** @type {PointerEvent} */ event) => {
  if (!pointers.delete(event.pointerId) || !isPlaying()) return;
  if (isTiny() && (gesture === "tap" || !zoomed)) zoom(here, 30 / pitch);
  else if (gesture === "pan") return;
  else if (gesture === "tap" && event.type === "pointerup") walk(approach(pointOf(event), true));
  follow();
};
stage.onwheel = (/** @type {WheelEvent} */ event) => {
  event.preventDefault();
  zoom(pointOf(event), scale * 2 ** (-event.deltaY / (event.deltaMode ? 12 : 300)));
  showSheet(false);
};

// ---- The beginning

for (const [lock, id] of graph.keys.entries()) {
  if (!id) continue;
  const icon = /** @type {SVGSVGElement} */ ($("things").cloneNode());
  Object.assign(icon, { id: `icon${lock}`, ariaHidden: null, role: "img" });
  icon.ariaLabel = $(`taken${lock}`).title;
  icon.classList.add(`lock${lock}`);
  icon.setAttribute("viewBox", `${places[id].x - 0.7} ${places[id].y - 0.7} 1.4 1.4`);
  icon.innerHTML = `<g fill="none">${document.querySelector(`.key.lock${lock}`)?.innerHTML}</g>`;
  $("ring").append(icon);
}
put("goal", places[graph.goal]);
stage.classList.toggle("fill", graph.fill);
stage.style.setProperty("--width", String(graph.fill ? pitch : 0.34 * room));
startOver();
new ResizeObserver(() => (zoom(here, zoomed ? scale : 0), follow(), showSheet(false))).observe(stage);
