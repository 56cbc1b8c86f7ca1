"""Training the dispenser network, and saying how it does on frames that it was not trained on."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from safetensors.torch import save

from clinrules.api.private_files import replacing
from clinrules.audit.review.agreement import Estimate
from clinrules.engine import ClinrulesError
from clinrules.extractors.hygiene.dispenser.labels import labelled_patches
from clinrules.extractors.hygiene.dispenser.network import WEIGHTS_FILE, Network, load_network
from clinrules.extractors.hygiene.dispenser.training import Examples, fit, simulated_examples

_AFRESH, _ALONGSIDE, _FEWEST = 80_000, 5_000, 64


def train(
    folders: Sequence[Path], simulated: int | None, epochs: int, seed: int, output: Path
) -> Iterator[str]:
    """Yield progress. The weights are saved after every epoch."""
    output.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(seed)
    count = (_ALONGSIDE if folders else _AFRESH) if simulated is None else simulated
    if folders:
        network, _ = load_network()
        own = [labelled_patches(folder) for folder in folders]
        # Neighbouring frames are near copies, so the test is each recording's last fifth.
        examples = Examples.of(pair for each in own for pair in each[: len(each) * 4 // 5])
        test = Examples.of(pair for each in own for pair in each[len(each) * 4 // 5 :])
        examples += simulated_examples(count, seed)
        yield f"Shipped weights, on the last fifth of the frames: {scores(network, test)}"
    else:
        network, examples = Network(), simulated_examples(count, seed)
        test = simulated_examples(min(count // 4, 3000), seed + 1)
    if len(examples.uses) < _FEWEST:
        raise ClinrulesError(f"Training needs at least {_FEWEST} patches.")
    for epoch, loss in enumerate(fit(network, examples, epochs, seed), start=1):
        with replacing(output / WEIGHTS_FILE) as partial:
            partial.write_bytes(save(network.state_dict()))
        yield f"Epoch {epoch} of {epochs}: loss {loss:.3f}"
    tested_on = "the last fifth of the frames" if folders else "other simulated frames"
    yield f"New weights, on {tested_on}: {scores(network, test)}"


def scores(network: Network, test: Examples) -> str:
    right = (network.probabilities(test.patches) > 0.5) == test.uses
    on_uses, on_others = (Estimate.share(right[part].tolist()) for part in (test.uses, ~test.uses))
    return f"sensitivity {on_uses}; specificity {on_others}"
