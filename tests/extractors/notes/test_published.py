import pytest
import torch
from encoders import WIDTH, save_small_encoder
from transformers import AutoModel, AutoTokenizer

from clinrules import ClinrulesError, Settings, Triager
from clinrules.api.decisions.models import load_note_model
from clinrules.extractors.notes.published import HEAD_LABELS, HEADS_FILE

NOTE = "On warfarin.\nHas a cough."


@pytest.fixture
def checkpoint(tmp_path):
    """A folder laid out as the card says, whose heads see chest pain and nothing else."""
    folder = save_small_encoder(tmp_path / "checkpoint")
    heads = {"symptom_head": torch.nn.Linear(WIDTH, 50), "flag_head": torch.nn.Linear(WIDTH, 5)}
    for head in heads.values():
        torch.nn.init.constant_(head.bias, -9)
    heads["symptom_head"].bias.data[0] = 3
    torch.save({name: head.state_dict() for name, head in heads.items()}, folder / HEADS_FILE)
    return folder


def test_it_supplies_symptoms_and_the_shipped_model_the_rest(checkpoint, tmp_path):
    decision = Triager(Settings(home=tmp_path, note_model=str(checkpoint))).triage(NOTE)
    assert decision.facts["chest_pain"].evidence[0].text == NOTE
    assert decision.facts["anticoagulated"].value is True
    assert "cough" not in decision.facts
    assert {"notes", "symptoms"} <= decision.versions.models.keys()


def test_probabilities_are_those_of_the_cards_recipe(checkpoint):
    tokens = AutoTokenizer.from_pretrained(checkpoint)(
        NOTE, max_length=256, padding="max_length", return_tensors="pt"
    )
    summary = AutoModel.from_pretrained(checkpoint)(**tokens).last_hidden_state[0, 0]
    head = torch.load(checkpoint / HEADS_FILE, weights_only=True)["symptom_head"]
    expected = torch.sigmoid(head["weight"] @ summary + head["bias"])[0].item()
    mentions = load_note_model(str(checkpoint), "fast").read(NOTE).mentions
    [chest_pain] = [each for each in mentions if each.span.label == "chest_pain"]
    assert chest_pain.present == pytest.approx(expected, abs=1e-5)


def test_the_pack_declares_every_label_of_the_card(triager):
    assert set(" ".join(HEAD_LABELS.values()).split()) <= triager.assessor.pack.facts.keys()


def test_heads_that_hold_more_than_weights_are_refused(checkpoint):
    torch.save({"symptom_head": print}, checkpoint / HEADS_FILE)
    with pytest.raises(ClinrulesError, match="did not load"):
        load_note_model(str(checkpoint), "fast")
