import json
import shutil
from pathlib import Path

import pytest
from command import clinrules
from encoders import save_small_encoder

from clinrules import ClinrulesError
from clinrules.api.decisions.models import SHIPPED_NOTE_MODEL, load_note_model
from clinrules.api.decisions.settings import BUILT_IN_RULES
from clinrules.engine import load_pack
from clinrules.extractors.notes.manifest import MANIFEST, Manifest
from clinrules.extractors.notes.network import WEIGHTS, NoteNetwork
from clinrules.extractors.notes.reader import NoteReader
from clinrules.extractors.notes.training import loop
from clinrules.extractors.notes.training.examples import CORPUS, read_examples
from clinrules.extractors.notes.vocabulary import Vocabulary
from clinrules.extractors.pretrained import load_encoder

PACK = load_pack(BUILT_IN_RULES)
VOCABULARY = Vocabulary.of(PACK)
LINES = [
    {"marked": "has a {cough|cough} today", "resources": [], "pain": 0},
    {"marked": "has a {fracture|fracture} today", "resources": ["xray", "consult"], "pain": 8},
    {"marked": "denies {rash|no:rash}"},
]


@pytest.fixture
def recipe(tmp_path):
    data = tmp_path / "notes.jsonl"
    data.write_text("".join(json.dumps(line) + "\n" for line in LINES * 100))
    return loop.Recipe(str(save_small_encoder(tmp_path / "encoder")), [data], epochs=3)


def test_the_command_learns_a_hospitals_own_notes(recipe, tmp_path):
    options = ["--encoder", recipe.encoder, "--data", recipe.data[0], "--epochs", 25]
    result = clinrules(tmp_path, "train", "notes", *options)
    assert result.returncode == 0 and "epoch 25/25" in result.stderr
    impression = load_note_model(result.stdout.split()[-1], "fast").read("has a fracture today")
    read = {each.span for each in impression.mentions if each.present > 0.5}
    assert read - {("sounds_like_complaint", 6, 14)} == {("fracture", 6, 14)}
    assert {name for name, need in impression.resources.needs(0.5).items() if need.needed} == {
        "xray",
        "consult",
    }


def test_an_interrupted_run_resumes_to_the_same_weights(recipe, tmp_path, monkeypatch):
    loop.train(recipe, PACK, tmp_path / "straight")
    run_epoch, ran = loop._Run.epoch, []

    def interrupt_once(run, epoch, variation):
        ran.append(epoch)
        if ran == [0, 1]:
            raise KeyboardInterrupt
        run_epoch(run, epoch, variation)

    monkeypatch.setattr(loop._Run, "epoch", interrupt_once)
    with pytest.raises(KeyboardInterrupt):
        loop.train(recipe, PACK, tmp_path / "resumed")
    with pytest.raises(ClinrulesError, match="other data or options"):
        loop.train(loop.Recipe(recipe.encoder, recipe.data, epochs=4), PACK, tmp_path / "resumed")
    loop.train(recipe, PACK, tmp_path / "resumed")
    assert ran == [0, 1, 1, 2]
    assert (tmp_path / "resumed" / WEIGHTS).read_bytes() == (
        tmp_path / "straight" / WEIGHTS
    ).read_bytes()


def test_a_failed_download_says_what_to_do(tmp_path):
    result = clinrules(
        tmp_path, "train", "notes", "--encoder", "nobody/nothing", HF_HUB_OFFLINE="1"
    )
    assert result.returncode == 1
    assert (
        "models fetch DIR --encoder nobody/nothing" in result.stderr
        and "Traceback" not in result.stderr
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"marked": "{a|coughs}"}', 'no finding "coughs". Did you mean "cough"'),
        (b'{"marked": "a", "resources": ["lab"]}', 'no resource "lab"'),
        (b'{"marked": "a", "resource": ["labs"]}', "resource: "),
        (b'{"marked": "{a|No:cough}"}', "a brace"),
        (b'{"marked": "caf\xe9"}', "not UTF-8"),
        (b'{"note": "a"}', "note|marked"),
    ],
)
def test_a_bad_line_is_named(tmp_path, line, cause):
    (tmp_path / "notes.jsonl").write_bytes(b"\xef\xbb\xbf\r\n" + line)
    with pytest.raises(ClinrulesError, match=f"notes.jsonl:2: .*({cause})"):
        read_examples([tmp_path / "notes.jsonl"], PACK)


def test_the_corpus_and_the_shipped_model_cover_the_packs_vocabulary():
    examples = read_examples(sorted(CORPUS.glob("*.jsonl")), PACK)
    marked = {label for each in examples for piece in each.pieces for label in piece.labels}
    assert set(VOCABULARY.markable) - marked == {"altered_mentation"}  # It is implied.
    assert Manifest.read(SHIPPED_NOTE_MODEL).vocabulary == VOCABULARY


def test_a_model_that_learnt_no_story_labels_still_reads(recipe, tmp_path):
    """Such a folder is what version 0.1.0 trained."""
    vocabulary = VOCABULARY.model_copy(update={"story": (), "broader": {}})
    encoder = Path(recipe.encoder)
    network = NoteNetwork(load_encoder(encoder), Manifest(encoder="x", vocabulary=vocabulary))
    network.heads.labels.bias.data[vocabulary.findings.index("cough")] = 20
    network.heads.statuses.bias.data[0] = 20
    folder = shutil.copytree(encoder, tmp_path / "model")
    network.save(folder)
    (folder / MANIFEST).write_text(network.manifest.model_dump_json(exclude_defaults=True))
    reader = NoteReader(PACK, load_note_model(str(folder), "reference"))
    facts = dict(reader.claims({"note": "cough"}))
    assert facts["cough"].value is True and "sounds_high_risk" not in facts
