"""The training run: seeded, and resumable from the last finished epoch."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from tqdm import tqdm

from clinrules.engine import ClinrulesError, Pack
from clinrules.extractors.hub import fetch_folder, load_tokenizer, loading
from clinrules.extractors.inference.torch_runtime import TorchNetwork
from clinrules.extractors.notes.manifest import Manifest
from clinrules.extractors.notes.model import TrainedModel
from clinrules.extractors.notes.network import NoteNetwork
from clinrules.extractors.notes.training.batches import Batch, Batcher, Item, loss
from clinrules.extractors.notes.training.calibration import calibrate
from clinrules.extractors.notes.training.examples import Example, read_examples
from clinrules.extractors.notes.training.head_start import aim_labels
from clinrules.extractors.notes.training.lexicon import lexicon
from clinrules.extractors.notes.training.variation import Variation
from clinrules.extractors.notes.vocabulary import Vocabulary
from clinrules.extractors.notes.windows import Windower
from clinrules.extractors.pretrained import best_device, has_fast_bfloat16, load_encoder

CHECKPOINT = "checkpoint.resume"
HELD_OUT_SHARE = 0.04
WARM_UP_SHARE = 0.05
AIMING_BATCHES = 150
HEAD_RATE = 3e-3
# Wider encoders need smaller steps: this gives 3e-4 at a width of 384 and 7.5e-5 at 768.
ENCODER_RATE_BY_WIDTH_SQUARED = 3e-4 * 384**2


@dataclass(frozen=True)
class Recipe:
    encoder: str
    data: Sequence[Path]
    epochs: int
    seed: int = 0


def train(recipe: Recipe, pack: Pack, folder: Path) -> None:
    vocabulary = Vocabulary.of(pack)
    examples = read_examples(recipe.data, pack)
    training, held_out = _split(examples, Random(recipe.seed))
    torch.manual_seed(recipe.seed)
    with loading(f'The model "{recipe.encoder}"'):
        source = fetch_folder(recipe.encoder)
        encoder, tokenizer = load_encoder(source), load_tokenizer(source)
    manifest = Manifest(encoder=recipe.encoder, vocabulary=vocabulary, marks_signs=True)
    network, windower = NoteNetwork(encoder, manifest), Windower(tokenizer, mark_signs=True)
    run = _Run(network, Batcher(windower, pack), recipe)

    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    checkpoint = folder / CHECKPOINT
    identity = repr((recipe.encoder, recipe.epochs, recipe.seed, vocabulary, examples))
    fingerprint = hashlib.sha256(identity.encode()).hexdigest()
    variation = Variation(training, list(filter(pack.is_grouped, vocabulary.findings)))
    epochs_done = run.resume(checkpoint, fingerprint)
    if not epochs_done:
        run.aim(variation)
    for epoch in range(epochs_done, recipe.epochs):
        run.epoch(epoch, variation)
        run.save(checkpoint, fingerprint, epoch + 1)

    uncalibrated = TrainedModel(TorchNetwork(network), network.manifest, windower)
    calibration = calibrate(uncalibrated, held_out, pack.implied)
    network.manifest = network.manifest.model_copy(
        update={"calibration": calibration, "lexicon": lexicon(examples)}
    )
    network.save(folder)
    tokenizer.save(str(folder / "tokenizer.json"))
    checkpoint.unlink()


def _split(examples: list[Example], random: Random) -> tuple[list[Example], list[Example]]:
    training: list[Example] = []
    held_out: list[Example] = []
    for example in examples:
        spare = example.resources is not None and random.random() < HELD_OUT_SHARE
        (held_out if spare else training).append(example)
    if not any(example.resources is not None for example in training):
        raise ClinrulesError('The data has no whole note: no line has "resources".')
    return training, held_out


class _Run:
    def __init__(self, network: NoteNetwork, batcher: Batcher, recipe: Recipe) -> None:
        self._device = best_device()
        self._network, self._batcher, self._recipe = network.to(self._device), batcher, recipe
        # Words that the corpus lacks must stay where pretraining put them, beside their synonyms.
        network.encoder.get_input_embeddings().requires_grad_(False)
        for name, module in network.encoder.named_modules():
            if isinstance(module, torch.nn.Dropout) and "attention" in name:
                module.p = 0.0  # Drawing these masks is a tenth of a step's time.
        encoder_rate = ENCODER_RATE_BY_WIDTH_SQUARED / network.encoder.config.hidden_size**2
        self._rates = (encoder_rate, HEAD_RATE)
        groups = [
            {"params": [each for each in part.parameters() if each.requires_grad]}
            for part in (network.encoder, network.heads)
        ]
        self._optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)

    def aim(self, variation: Variation) -> None:
        random = Random(self._recipe.seed)
        plan = self._batcher.plan(variation.epoch(random), random)[:AIMING_BATCHES]
        with self._fast_arithmetic():
            aim_labels(self._network.eval(), map(self._tensors, plan))

    def _fast_arithmetic(self) -> torch.autocast:
        return torch.autocast(self._device.type, torch.bfloat16, enabled=has_fast_bfloat16())

    def _tensors(self, items: Sequence[Item]) -> Batch:
        return Batch(*(tensor.to(self._device) for tensor in self._batcher.tensors(items)))

    def epoch(self, epoch: int, variation: Variation) -> None:
        random = Random(f"{self._recipe.seed}/{epoch}")
        torch.manual_seed(random.getrandbits(32))
        plan = self._batcher.plan(variation.epoch(random), random)
        self._network.train()
        total = 0.0
        progress = tqdm(plan, desc=f"epoch {epoch + 1}/{self._recipe.epochs}", mininterval=2)
        for step, items in enumerate(progress, start=1):
            done = (epoch + (step - 0.5) / len(plan)) / self._recipe.epochs
            total += self._step(self._tensors(items), done)
            progress.set_postfix(loss=f"{total / step:.3f}", refresh=False)

    def _step(self, batch: Batch, done: float) -> float:
        share = min(done / WARM_UP_SHARE, (1 - done) / (1 - WARM_UP_SHARE))
        for group, rate in zip(self._optimizer.param_groups, self._rates, strict=True):
            group["lr"] = rate * share
        with self._fast_arithmetic():
            scores = self._network(batch.ids, batch.mask)
        cost = loss(scores, batch)
        cost.backward()
        torch.nn.utils.clip_grad_norm_(self._network.parameters(), 2.0, foreach=True)
        self._optimizer.step()
        self._optimizer.zero_grad()
        return cost.item()

    def save(self, checkpoint: Path, fingerprint: str, epochs_done: int) -> None:
        state = (fingerprint, epochs_done, self._network.state_dict(), self._optimizer.state_dict())
        unfinished = checkpoint.with_suffix(".part")
        torch.save(state, unfinished)
        unfinished.replace(checkpoint)

    def resume(self, checkpoint: Path, fingerprint: str) -> int:
        if not checkpoint.exists():
            return 0
        saved_for, epochs_done, network, optimizer = torch.load(
            checkpoint, map_location=self._device, weights_only=True
        )
        if saved_for != fingerprint:
            raise ClinrulesError(
                f"{checkpoint} belongs to a run with other data or options. "
                "Repeat those, or delete the file to start again."
            )
        self._network.load_state_dict(network)
        self._optimizer.load_state_dict(optimizer)
        return int(epochs_done)
