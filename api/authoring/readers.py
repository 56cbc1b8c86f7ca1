"""What the extractors can supply to a pack, found without loading a model."""

from collections.abc import Callable, Mapping
from importlib.resources import files
from pathlib import Path

from clinrules.api.decisions.readers import reads_text, unfit_readers
from clinrules.api.decisions.settings import Settings
from clinrules.audit.trail.record import Record
from clinrules.engine import Claim, Engine, Pack, Ruling, Value
from clinrules.engine.authoring.cases import Suite
from clinrules.engine.authoring.testing import DecideNote, Results, run_suite
from clinrules.engine.faults import Fault
from clinrules.engine.loading.draft import Draft
from clinrules.engine.pack.site import BUILT_IN


def misread_facts(draft: Draft, settings: Settings) -> tuple[list[Fault], set[str]]:
    """Return the faults in facts' readers, and the facts that their readers do not know."""
    own = {
        name: spec.reader
        for name, spec in draft.pack.facts.items()
        if spec.reader and not draft.places[name].sheet.name.startswith(BUILT_IN)
    }
    faults = {
        name: draft.places[name].at("reader").fault(cause, "unsupplied", hint)
        for name, cause, hint in unfit_readers(draft.pack)
    }
    known = _known_facts(settings) if own and reads_text(draft.pack) else {}
    unread = {name for name, reader in own.items() if name not in known.get(reader, {name})}
    return list(faults.values()), unread - faults.keys()


def _known_facts(settings: Settings) -> dict[str, set[str]]:
    from clinrules.extractors.notes.bareness import BARE
    from clinrules.extractors.notes.manifest import MANIFEST, Manifest
    from clinrules.extractors.notes.numbers import FACTS
    from clinrules.extractors.notes.vocabulary import RESOURCE_PREFIX

    shipped = Path(str(files("clinrules.extractors.notes"))) / "weights"
    folders = (Path(settings.note_model or shipped), shipped)
    trained = next(each for each in folders if (each / MANIFEST).is_file())
    vocabulary = Manifest.read(trained).vocabulary
    return {
        "numbers": set(FACTS),
        "findings": set(vocabulary.findings),
        "story": {*vocabulary.story, BARE},
        "resources": {RESOURCE_PREFIX + name for name in vocabulary.resources},
    }


def run_cases(pack: Pack, suite: Suite, settings: Settings) -> Results:
    """Cases of facts alone load no model."""
    has_notes = reads_text(pack) and any(case.example.note for case in suite.cases)
    return run_suite(Engine(pack), suite, _note_decider(pack, settings) if has_notes else None)


def _note_decider(pack: Pack, settings: Settings) -> DecideNote:
    """Return a way to decide a test case's note as triage would, which records nothing."""
    from clinrules.api.decisions.assessor import Assessor
    from clinrules.api.decisions.case import Case

    assessor = Assessor(settings, pack)

    def decide(note: str, facts: Mapping[str, Value]) -> Ruling:
        record = assessor.assess(Case.parse({"note": note, "facts": dict(facts)}), "test")
        return Ruling(record.stated, record.implied, record.verdict)

    return decide


def rereader(pack: Pack, settings: Settings) -> Callable[[Record], list[Claim] | None]:
    """Return a way to read a stored decision's request again, for the facts of this pack."""
    from clinrules.api.decisions.assessor import Assessor
    from clinrules.api.decisions.case import Case, InvalidCase

    assessor = Assessor(settings, pack)

    def read(record: Record) -> list[Claim] | None:
        try:
            again = assessor.assess(Case.as_recorded(record), record.actor)
        except InvalidCase:
            return None
        return [Claim(*each) for each in again.stated.items()]

    return read
