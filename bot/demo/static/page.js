// The server draws everything. This script posts the page's forms, and keeps the page up to date.

const POLL_MS = 400;
const $ = (selector, within = document) => within.querySelector(selector);
const place = document.body.dataset.place;
const dialog = $("dialog"), scroller = $("#scroller"), composer = $("#composer"), picker = $("#picker");
const textBox = composer?.elements.text;
let version = document.body.dataset.version;

// Following the channel

// The HTML that each live element was last given is kept, since its own changes as it is used.
const drawn = new WeakMap();
for (const each of document.querySelectorAll("[data-live] > *")) drawn.set(each, each.outerHTML);

/** Replaces only the children that have changed, so that the others keep their focus. */
function update(region, fresh) {
  const ids = new Set([...fresh.children].map((each) => each.id));
  for (const each of [...region.children]) if (!ids.has(each.id)) each.remove();
  [...fresh.children].forEach((each, index) => {
    const old = region.children[index];
    if (old && drawn.get(old) === each.outerHTML) return;
    drawn.set(each, each.outerHTML);
    if (old?.id === each.id) old.replaceWith(each);
    else region.insertBefore(each, old);
  });
}

async function fetchNews() {
  const response = await fetch(`/${place}&version=${version}`);
  if (response.status !== 200) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (page.body.dataset.place !== place || page.documentElement.lang !== document.documentElement.lang) {
    // The channel or the language has changed. A form that caused this leads to the right page itself.
    if (!$("[aria-busy]")) location.replace(`/${page.body.dataset.place}`);
    return;
  }
  version = page.body.dataset.version;
  for (const each of document.querySelectorAll("[data-live]")) update(each, page.getElementById(each.id));
}

// Each refresh waits for the one before, so that an older answer never overwrites a newer one.
let refreshing = Promise.resolve();
function refresh() {
  refreshing = refreshing.then(fetchNews).catch(() => ($("#problem").textContent = document.body.dataset.stopped));
  return refreshing;
}

async function poll() {
  if (!document.hidden) await refresh();
  setTimeout(poll, POLL_MS);
}
setTimeout(poll, POLL_MS);

// The view follows the newest message until the reader scrolls up, and again once they cause one.
let isFollowing = !location.hash, lastTop = 0;
const follow = () => isFollowing && scroller.scrollTo(0, scroller.scrollHeight);
scroller.addEventListener("scroll", () => {
  const isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40;
  isFollowing = isAtEnd || (isFollowing && scroller.scrollTop >= lastTop);
  lastTop = scroller.scrollTop;
});
const resizing = new ResizeObserver(follow);
resizing.observe(scroller);
resizing.observe($("#messages"));

// Posting forms

async function post(action, body) {
  try {
    return await (await fetch(action + place, { method: "POST", body })).json();
  } catch {
    return { problem: document.body.dataset.stopped };
  }
}

/** Returns a form's values. A suggestion that was picked shows its name and sends its value. */
function valuesOf(form, submitter) {
  const body = new FormData(form, submitter);
  for (const each of form.querySelectorAll("input[data-picked]")) body.set(each.name, each.dataset.picked);
  return body;
}

function showDialog(html) {
  dialog.innerHTML = html;
  const form = $("form", dialog);
  if ("complete" in form.dataset && form.checkValidity()) return submit(form);
  if (!dialog.open) dialog.showModal();
  // On a phone, focus brings up the keyboard, which is welcome only if something must be typed.
  const hasKeyboard = matchMedia("(hover: hover)").matches;
  $(hasKeyboard ? ".body :is(.field > [name], textarea, button)" : ":is(textarea, .field input)[required]", dialog)?.focus();
}

async function submit(form, submitter) {
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  $("#problem").textContent = "";
  const action = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const body = valuesOf(form, submitter);
  if (form === picker) body.set("text", textBox.value);
  const newest = newestMessage();
  const answer = await post(action, body);

  if (answer.problem) {
    if (dialog.contains(form) && !dialog.open) dialog.showModal();
    ($(".problem", form) ?? $("#problem")).textContent = answer.problem;
  } else {
    if (action === "/do/run_command") setDraft(textBox.value.startsWith("/") ? "" : textBox.value);
    if (form === composer && !answer.html) clearComposer();
    if (answer.go) return location.assign(answer.go);
    await (answer.html ? showDialog(answer.html) : showResult(newest));
  }
  form.ariaBusy = null;
}

const newestMessage = () => BigInt($("#messages > article:last-child")?.id.slice(1) ?? 0);

async function showResult(newestBefore) {
  dialog.close();
  $("#suggestions").classList.remove("open");
  await refresh();
  isFollowing ||= newestMessage() > newestBefore;
  follow();
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  submit(event.target, event.submitter);
});

// The composer

const draftKey = (where) => `draft${where}`;

function setDraft(text) {
  textBox.value = text;
  textBox.dispatchEvent(new Event("input"));
}

async function commandsLike(text) {
  return (await post("/do/list_commands", new URLSearchParams({ text }))).html ?? "";
}

function showExtras() {
  const files = [...composer.elements.files.files].map((each) => `📎 ${each.name}`);
  const notes = [composer.dataset.note, ...files].filter(Boolean);
  $("#extras span").textContent = notes.join(" · ");
  $("#extras").hidden = !notes.length;
}

function clearExtras() {
  composer.elements.files.value = composer.elements.message.value = composer.dataset.note = "";
  showExtras();
}

function clearComposer() {
  setDraft("");
  clearExtras();
}

if (composer) {
  textBox.addEventListener("input", async () => {
    const typed = textBox.value;
    sessionStorage.setItem(draftKey(place), typed);
    textBox.style.height = "auto";
    textBox.style.height = `${textBox.scrollHeight}px`;
    const listed = typed.startsWith("/") ? await commandsLike(typed) : "";
    if (typed === textBox.value) picker.innerHTML = listed;
  });
  textBox.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) composer.requestSubmit();
    else if (event.key === "ArrowDown" && $("button", picker)) $("button", picker).focus();
    else if (event.key === "Escape") picker.innerHTML = "";
    else return;
    event.preventDefault();
  });
  composer.elements.files.addEventListener("change", showExtras);
  $("#extras button").addEventListener("click", clearExtras);
  $("#slash").addEventListener("click", async () => {
    if (!textBox.value) setDraft("/");
    else picker.innerHTML = picker.childElementCount ? "" : await commandsLike("/");
    textBox.focus();
  });
  setDraft(sessionStorage.getItem(draftKey(place)) ?? "");
}

// Autocomplete

async function suggest(input) {
  const typed = input.value, body = valuesOf(input.form);
  body.set("focused", input.dataset.option);
  const answer = await post("/do/autocomplete", body);
  if (typed !== input.value || document.activeElement !== input) return;
  for (const each of dialog.querySelectorAll(".field + .list")) each.innerHTML = "";
  input.parentElement.nextElementSibling.innerHTML = answer.html ?? "";
}

for (const kind of ["focusin", "input"]) {
  dialog.addEventListener(kind, ({ target }) => {
    if (!target.dataset.option) return;
    if (kind === "input") delete target.dataset.picked;
    if (!("picked" in target.dataset)) suggest(target);
  });
}

// Clicks and keys

// Escape and a click beside a dialog close it, unless that would lose something that was typed.
const hasTyping = () => [...dialog.querySelectorAll("textarea, .field input")].some((each) => each.value !== each.defaultValue);

document.addEventListener("click", (event) => {
  const target = event.target.closest("a, button, #shade") ?? event.target;
  const { toggle, reply, note, value, draft } = target.dataset;
  if (toggle) document.getElementById(toggle).classList.toggle("open");
  if ("close" in target.dataset || reply) dialog.close();
  if (target === dialog && !hasTyping()) dialog.close();
  if (draft) sessionStorage.setItem(draftKey(target.search), draft);
  if (target.href && target.origin !== location.origin) target.target = "_blank";
  if (reply) {
    composer.elements.message.value = reply;
    composer.dataset.note = note;
    showExtras();
    textBox.focus();
  }
  if (value !== undefined) {
    const input = $("input", target.parentElement.previousElementSibling);
    input.value = input.pattern ? value : target.textContent;
    input.dataset.picked = value;
    input.focus();
    target.parentElement.innerHTML = "";
  }
});

document.addEventListener("contextmenu", (event) => {
  const button = event.target.closest(".message")?.querySelector(".more button");
  if (!button || event.target.closest("a") || !getSelection().isCollapsed) return;
  event.preventDefault();
  button.click();
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const step = { ArrowDown: "nextElementSibling", ArrowUp: "previousElementSibling" }[key];
  if (event.defaultPrevented) return;
  if (key === "Escape" && dialog.open && hasTyping()) $("[data-close]", dialog).focus();
  else if (key === "ArrowDown" && target.dataset.option) $("button", target.parentElement.nextElementSibling)?.focus();
  else if (step && target.matches(".list > *")) target[step]?.focus();
  else return;
  event.preventDefault();
});
