"""Laying a site's files over the built-in pack."""

from collections.abc import Collection, Sequence
from typing import Any

from clinrules.engine.faults import MAX_FAULTS, name_hint
from clinrules.engine.loading.draft import Draft
from clinrules.engine.loading.places import Place
from clinrules.engine.pack.pack import Change, alert_key, rule_key
from clinrules.engine.pack.schema import Basis, Row, Table
from clinrules.engine.pack.site import LOCAL_BASIS, SITE_FILE, Edit, Site, SiteFile, TableEdit


def lay_over(draft: Draft, site: Site, files: Sequence[tuple[SiteFile, Place]]) -> None:
    """Edits name built-in things alone, and each only once, so file order changes nothing."""
    pack, overlay = draft.pack, _Overlay(draft, site)
    version = f" (release {site.version})" if site.version else ""
    pack.header = pack.header.model_copy(
        update={
            "title": f"{pack.header.title}, with the local changes of {site.name}{version}",
            "bases": {**pack.header.bases, LOCAL_BASIS: Basis(label="Local rule")},
        }
    )
    for stage in (overlay.edit, overlay.disable, overlay.add, overlay.add_names):
        for document, root in files:
            stage(document, root)


class _Overlay:
    def __init__(self, draft: Draft, site: Site) -> None:
        self._draft, self._pack, self._site = draft, draft.pack, site
        self._built_in_rules = dict(draft.pack.rules)

    def edit(self, document: SiteFile, root: Place) -> None:
        for section, edits in document.change or ():
            entries = getattr(self._pack, section)
            for name, edit in edits.items():
                place = root.at("change", section, name)
                key = rule_key(name) if section == "rules" else name
                if self._claim(name, key, entries, f"the built-in {section}", place):
                    was = getattr(entries[name], "value", None)
                    entry = entries[name] = self._edited(entries[name], edit, place)
                    label = getattr(entry, "title", None) or getattr(entry, "label", name)
                    self._pack.changes[key] = Change("changed", label, edit.reason, was)
                    if section == "rules":
                        entries[name] = entry.model_copy(update={"basis": LOCAL_BASIS})

    def _edited(self, entry: Any, edit: Edit, place: Place) -> Any:
        update = {key: getattr(edit, key) for key in edit.model_fields_set - {"reason", "cells"}}
        if isinstance(edit, TableEdit) and edit.cells:
            table = entry.model_copy(update=update)
            update["rows"] = self._with_cells(table, edit, place.at("cells"))
        if (then := update.get("then")) and "alert" not in then.model_fields_set:
            update["then"] = then.model_copy(update={"alert": entry.then.alert})
        if "of" in update:
            update["of"] = entry.of | update["of"]
        if not (update.keys() - {"source"} or place.holds_mended):
            hint = "Write each key that should differ from the built-in one."
            self._draft.faults.append(place.key_fault("this changes nothing", "missing", hint))
        if hasattr(entry, "source"):
            # The built-in source does not vouch for what a site made of it.
            update["source"] = self._local(update.get("source") or edit.reason)
        return entry.model_copy(update=update)

    def _with_cells(self, table: Table, edit: TableEdit, place: Place) -> tuple[Row, ...]:
        labels = [row.label for row in table.rows]
        for label, cells in edit.cells.items():
            self._is_among(label, labels, "the table's rows", place.at(label))
            for column in cells:
                self._is_among(
                    column, table.rows[0].columns, "its columns", place.at(label, column)
                )
        return tuple(row.model_copy(update=_cells_of(row, edit)) for row in table.rows)

    def disable(self, document: SiteFile, root: Place) -> None:
        for rule_id, reason in document.disable.items():
            key, place = rule_key(rule_id), root.at("disable", rule_id)
            if self._claim(rule_id, key, self._built_in_rules, "the built-in rules", place):
                title = self._pack.rules.pop(rule_id).title
                self._pack.changes[key] = Change("disabled", title, reason)

    def add(self, document: SiteFile, root: Place) -> None:
        pack, faults = self._pack, self._draft.faults
        if document.site and root.sheet.name != SITE_FILE:
            faults.append(root.at("site").fault(f'"site" belongs in {SITE_FILE}', hint="Move it."))
        added = set(self._draft.add(document, root))
        for index, rule in enumerate(document.rules):
            if rule.basis not in ("", LOCAL_BASIS):
                place = root.at("rules", index, "basis")
                faults.append(place.fault("a site's rule is always local", hint="Remove the line."))
            if (key := rule_key(rule.id)) in added and pack.rules[rule.id] is rule:
                update = {"basis": LOCAL_BASIS, "source": self._local(rule.source)}
                pack.rules[rule.id] = rule.model_copy(update=update)
                pack.changes[key] = Change("added", rule.title, rule.reason or rule.source)
        for name, label in document.alerts.items():
            pack.changes[alert_key(name)] = Change("added", label, "")
        for name in sorted(added & document.facts.keys()):
            pack.changes[name] = Change("added", pack.label(name), pack.facts[name].means)

    def add_names(self, document: SiteFile, root: Place) -> None:
        pack = self._pack
        findings = {name for name, spec in pack.facts.items() if spec.type == "yes/no"}
        for name, phrases in document.phrases.items():
            if self._is_among(name, findings, "the yes/no facts", root.at("phrases", name)):
                self._give_names(name, phrases=pack.facts[name].phrases + phrases)
        for name, codes in document.codes.items():
            if self._is_among(name, findings, "the yes/no facts", place := root.at("codes", name)):
                self._give_names(name, codes=pack.facts[name].codes.plus(codes))
                self._draft.code_lists.append((codes, place))

    def _give_names(self, name: str, **names: object) -> None:
        spec = self._pack.facts[name] = self._pack.facts[name].model_copy(update=names)
        self._pack.changes.setdefault(name, Change("given names", spec.label, ""))

    def _claim(self, name: str, key: str, known: Collection[str], kind: str, place: Place) -> bool:
        if key in self._pack.changes:
            cause = f"{key} is already changed at {self._draft.places[key]}"
            self._draft.faults.append(place.key_fault(cause, "duplicate", "Keep one of the two."))
            return False
        if exists := self._is_among(name, known, kind, place):
            self._draft.places[key] = place
        return exists

    def _is_among(self, name: str, known: Collection[str], kind: str, place: Place) -> bool:
        if name not in known and len(self._draft.faults) < MAX_FAULTS:
            hint = name_hint(name, known)
            cause = f'"{name}" is not one of {kind}'
            self._draft.faults.append(place.key_fault(cause, "unknown-name", hint))
        return name in known

    def _local(self, source: str) -> str:
        return f"Local to {self._site.name}: {source}"


def _cells_of(row: Row, edit: TableEdit) -> dict[str, float]:
    cells = edit.cells.get(row.label, {})
    return {column: value for column, value in cells.items() if column in row.columns}
