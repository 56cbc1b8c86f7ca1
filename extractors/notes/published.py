"""The published BiomedBERT-Triage checkpoint as a note model, loaded as its card documents.

The card names the labels of two heads only, and both read a window's [CLS] vector. So this model
supplies symptoms and flags, with the window as their evidence, and another supplies the rest.
"""

import pickle
from collections.abc import Iterator, Sequence
from dataclasses import replace

import torch
from huggingface_hub.errors import HfHubHTTPError

from clinrules.extractors.notes.impression import Impression, Mention, NoteModel, Span
from clinrules.extractors.notes.windows import Windower
from clinrules.extractors.pretrained import (
    fetch_folder,
    folder_digest,
    load_pretrained,
    unavailable,
)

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
    def __init__(self, name: str, rest: NoteModel) -> None:
        self._rest = rest
        self._labels = " ".join(HEAD_LABELS.values()).split()
        try:
            folder = fetch_folder(name)
            saved = torch.load(folder / HEADS_FILE, map_location="cpu", weights_only=True)
            self._encoder, tokenizer = load_pretrained(str(folder))
            self._heads = []
            for key, labels in HEAD_LABELS.items():
                head = torch.nn.Linear(self._encoder.config.hidden_size, len(labels.split()))
                head.load_state_dict(saved[key])
                self._heads.append(head)
        except (
            OSError,
            ValueError,
            KeyError,
            RuntimeError,
            HfHubHTTPError,
            pickle.PickleError,
        ) as error:
            raise unavailable(name, error) from error
        self._windower = Windower(tokenizer, mark_lines=False)
        self.versions = {**rest.versions, "symptoms": folder_digest(folder)}

    def read(self, text: str, phrases: Sequence[Span] = ()) -> Impression:
        rest = self._rest.read(text, phrases)
        others = [each for each in rest.mentions if each.span.label not in self._labels]
        return replace(rest, mentions=[*others, *self._mentions(text)])

    @torch.inference_mode()
    def _mentions(self, text: str) -> Iterator[Mention]:
        for window in self._windower.cut(text):
            ids, mask = self._windower.batch([window])
            summary = self._encoder(input_ids=ids, attention_mask=mask).last_hidden_state[0, 0]
            probabilities = torch.cat([head(summary) for head in self._heads]).sigmoid().tolist()
            start, end = window.offsets[1][0], window.offsets[-2][1]
            for label, probability in zip(self._labels, probabilities, strict=True):
                yield Mention(Span(label, start, end), probability, {"present": 1.0})
