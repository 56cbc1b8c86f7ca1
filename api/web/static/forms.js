// Sends a form that was held for signing in, and keeps a half-written one until the server has it.
document.querySelector("form[data-send]")?.submit();
document.querySelector("form[action='/sign-out']")?.addEventListener("submit", () => sessionStorage.clear());

const owner = document.body.dataset.actor;
const recall = (name) => JSON.parse(sessionStorage.getItem(name)) ?? {};
const remember = (name, value) => sessionStorage.setItem(name, JSON.stringify(value));
const lastPage = recall("page");

if (owner) {
  // A draft belongs to one entry of the browser's history, so it never reaches the next patient's form.
  const address = location.pathname + location.search;
  const resumes = lastPage.isInterrupted && lastPage.address === address;
  const entry = history.state ?? (resumes ? lastPage.entry : String(Math.random()));
  const page = { entry, address, draft: `${owner} ${entry}` };
  const markEntry = () => history.replaceState(entry, "");
  markEntry();
  addEventListener("hashchange", markEntry);
  // Coming back to the same entry means that no page of ours answered.
  if (lastPage.isSent && lastPage.entry !== entry) sessionStorage.removeItem(lastPage.draft);
  remember("page", page);
  const form = document.querySelector("main textarea[name]")?.form;
  if (form) keepDraft(form, page);
} else if (performance.getEntriesByType("navigation")[0]?.type === "reload") {
  remember("page", { ...lastPage, isInterrupted: !lastPage.isSent }); // The reload found the session ended.
}

function keepDraft(form, page) {
  const controls = [...form.elements].filter((it) => it.name && it.matches("textarea, select, input:not([type=hidden], [type=password], [type=file])"));
  const isTick = (control) => control.matches("[type=radio], [type=checkbox]");
  const key = (control) => (isTick(control) ? `${control.name}=${control.value}` : control.name);
  const property = (control) => (isTick(control) ? "checked" : "value");
  const shown = new Map(controls.map((control) => [control, control[property(control)]]));

  const draft = recall(page.draft);
  for (const control of controls.filter((it) => key(it) in draft)) {
    control[property(control)] = draft[key(control)];
    control.closest("details")?.setAttribute("open", "");
  }
  document.addEventListener("input", () => {
    const changed = controls.filter((it) => it[property(it)] !== shown.get(it));
    remember(page.draft, Object.fromEntries(changed.map((it) => [key(it), it[property(it)]])));
  });
  form.addEventListener("submit", () => remember("page", { ...page, isSent: true }));
}
