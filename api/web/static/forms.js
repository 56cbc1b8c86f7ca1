// Sends a form that was held for signing in, and keeps a half-written one through a reload and Back.
document.querySelector("form[data-send]")?.submit();

// A draft belongs to one entry of the browser's history, so it never reaches the next patient's form.
const writing = document.querySelector("main textarea[name]")?.form;
if (writing) {
  const owner = document.body.dataset.actor;
  const controls = [...writing.elements].filter((it) => it.name && it.matches("textarea, select, input:not([type=hidden], [type=password], [type=file])"));
  const isTick = (control) => control.matches("[type=radio], [type=checkbox]");
  const key = (control) => (isTick(control) ? `${control.name}=${control.value}` : control.name);
  const property = (control) => (isTick(control) ? "checked" : "value");
  const shown = new Map(controls.map((control) => [control, control[property(control)]]));

  const draft = history.state?.owner === owner ? history.state.draft : {};
  for (const control of controls.filter((it) => key(it) in draft)) {
    control[property(control)] = draft[key(control)];
    control.closest("details")?.setAttribute("open", "");
  }
  document.addEventListener("input", () => {
    const changed = controls.filter((it) => it[property(it)] !== shown.get(it));
    history.replaceState({ owner, draft: Object.fromEntries(changed.map((it) => [key(it), it[property(it)]])) }, "");
  });
  writing.addEventListener("submit", () => history.replaceState(null, ""));
}
