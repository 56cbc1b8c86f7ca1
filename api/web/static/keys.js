// One-key shortcuts. Every page works without them, and they can be switched off (WCAG 2.1.4).
const toggle = document.getElementById("shortcuts");
const TYPING = "textarea, select, input:not([type=radio], [type=checkbox])";

if (toggle) {
  toggle.checked = localStorage.getItem("shortcuts") !== "off";
  toggle.addEventListener("change", () => localStorage.setItem("shortcuts", toggle.checked ? "on" : "off"));
  document.addEventListener("keydown", press);
}

// One form shows, draws and exports the list, and Enter would otherwise press its first button.
for (const part of document.querySelectorAll("[data-enter]")) {
  part.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches("input")) return;
    event.preventDefault();
    part.querySelector("button").click();
  });
}

function press(event) {
  if (event.key === "Escape") return event.target.blur();
  const isChord = event.ctrlKey || event.metaKey || event.altKey;
  if (!toggle.checked || isChord || event.target.matches(TYPING)) return;
  const target = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (!target && (event.key === "j" || event.key === "k")) return move(event.key === "j" ? 1 : -1);
  // A held key must not agree with one decision after another.
  if (!target || event.repeat) return;
  event.preventDefault();
  if (target.matches("option")) {
    target.selected = true;
    return target.dispatchEvent(new Event("input", { bubbles: true }));
  }
  target.focus();
  if (!target.matches(TYPING)) target.click();
}

function move(step) {
  const rows = [...document.querySelectorAll("[data-row]")];
  rows[Math.max(0, rows.indexOf(document.activeElement) + step)]?.focus();
}
