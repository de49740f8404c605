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
  const isElsewhere = page.body.dataset.place !== place;
  if (isElsewhere || page.documentElement.lang !== document.documentElement.lang) location.reload();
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

// The view follows the newest message until the reader scrolls up, and again once they act.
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
  $("textarea, input[required]:not([type=radio])", dialog)?.focus();
}

async function submit(form, submitter) {
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  $("#problem").textContent = "";
  const action = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const body = valuesOf(form, submitter);
  if (form === picker) body.set("text", textBox.value);
  const answer = await post(action, body);

  if (answer.problem) {
    if (dialog.contains(form) && !dialog.open) dialog.showModal();
    ($(".problem", form) ?? $("#problem")).textContent = answer.problem;
  } else {
    if (action === "/do/run_command") setDraft("");
    if (form === composer && !answer.html) clearComposer();
    if (answer.go) location.assign(answer.go);
    else if (answer.html) await showDialog(answer.html);
    else await showResult(!/react|dismiss|edit|delete/.test(action));
  }
  form.ariaBusy = null;
}

async function showResult(isAtTheEnd) {
  dialog.close();
  $("#suggestions").classList.remove("open");
  isFollowing ||= isAtTheEnd;
  await refresh();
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
    const answer = typed.startsWith("/") ? await post("/do/list_commands", new URLSearchParams({ text: typed })) : {};
    if (typed === textBox.value) picker.innerHTML = answer.html ?? "";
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
  $("#slash").addEventListener("click", () => {
    if (picker.childElementCount) setDraft("");
    else if (!textBox.value.startsWith("/")) setDraft(`/${textBox.value}`);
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
    suggest(target);
  });
}

// Clicks and keys

document.addEventListener("click", (event) => {
  const target = event.target.closest("a, button, #shade") ?? event.target;
  const { toggle, reply, note, value, draft } = target.dataset;
  if (toggle) document.getElementById(toggle).classList.toggle("open");
  if ("close" in target.dataset || reply) dialog.close();
  // A click beside a dialog closes it, unless that would lose something that was typed.
  if (target === dialog && !$("textarea, .field", dialog)) dialog.close();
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
    input.value = input.type === "number" ? value : target.textContent;
    input.dataset.picked = value;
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
  const step = { ArrowDown: "nextElementSibling", ArrowUp: "previousElementSibling" }[event.key];
  if (!step || event.defaultPrevented || !event.target.matches(".list > *")) return;
  event.preventDefault();
  event.target[step]?.focus();
});
