"""The published BiomedBERT-Triage checkpoint as a note model, loaded as its card documents.

The card names the labels of two heads only, and both read a window's [CLS] vector. So this model
supplies symptoms and flags, with the window as their evidence, and another supplies the rest.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from clinrules.extractors.hub import fetch_folder, folder_digest, load_tokenizer, loading
from clinrules.extractors.inference.loading import load_network
from clinrules.extractors.inference.network import Blueprint, Way
from clinrules.extractors.notes.impression import Impression, Mention, NoteModel, Span
from clinrules.extractors.notes.windows import Windower

HEADS_FILE = "classifier_heads.pt"
HEAD_LABELS = {
    "symptom_head": """chest_pain diaphoresis syncope stroke_symptoms altered_mental_status
        anaphylaxis sepsis_signs active_seizure suicidal_ideation homicidal psychotic
        abdominal_pain gi_bleed testicular_pain ovarian_torsion ectopic_pregnancy dka_signs
        toxic_ingestion post_ictal respiratory_distress shortness_of_breath wheezing headache
        nausea_vomiting back_pain laceration sprain fracture uri rash eye_pain ear_pain dental_pain
        wound burn fever hypothermia vaginal_bleeding urinary_symptoms active_hemorrhage dizziness
        palpitations cough diarrhea weakness anxiety dehydration allergic_reaction limb_pain
        constipation""",
    "flag_head": """altered_mentation severe_pain_distress active_hemorrhage needs_immediate_airway
        needs_immediate_iv_resuscitation""",
}


class PublishedModel:
    def __init__(self, name: str, rest: NoteModel, way: Way) -> None:
        self._rest, self.speller = rest, rest.speller
        self.broader: Mapping[str, str] = rest.broader
        self._labels = " ".join(HEAD_LABELS.values()).split()
        with loading(f'The model "{name}"'):
            folder = fetch_folder(name, HEADS_FILE)
            self._windower = Windower(load_tokenizer(folder), mark_lines=False)
            blueprint = Blueprint(f"{__package__}.published_network", folder)
            self._network = load_network(blueprint, way)
        self.blueprints: Sequence[Blueprint] = [*rest.blueprints, blueprint]
        own = {"symptoms": folder_digest(folder), "symptoms_runtime": self._network.runtime}
        self.versions = rest.versions | own

    def read(self, text: str, phrases: Sequence[Span] = ()) -> Impression:
        rest = self._rest.read(text, phrases)
        others = [each for each in rest.mentions if each.span.label not in self._labels]
        return replace(rest, mentions=[*others, *self._mentions(text)])

    def _mentions(self, text: str) -> Iterator[Mention]:
        for window in self._windower.cut(text):
            probabilities = self._network(window.row)[0][0].tolist()
            start, end = window.offsets[1][0], window.offsets[-2][1]
            for label, probability in zip(self._labels, probabilities, strict=True):
                yield Mention(Span(label, start, end), probability, {"present": 1.0})
