"""Starting each label at the mean of its words, which saves the first passes of training."""

from collections.abc import Iterable

import torch

from clinrules.extractors.notes.network import NoteNetwork
from clinrules.extractors.notes.training.batches import Batch

# A label's typical word starts this many logits above an ordinary one.
LEAD = 7.0
SHRINKAGE = 0.1


@torch.no_grad()
def aim_labels(network: NoteNetwork, batches: Iterable[Batch]) -> None:
    """Fit a linear discriminant to the encoder as it was pretrained."""
    states, shown = [], []
    for batch in batches:
        hidden = network.encoder(input_ids=batch.ids, attention_mask=batch.mask).last_hidden_state
        states.append(hidden[batch.mask.bool()].float())
        shown.append(batch.labels[batch.mask.bool()].float())
    tokens, labels = torch.cat(states), torch.cat(shown)
    with torch.autocast(tokens.device.type, enabled=False):
        centre, spread, seen = tokens.mean(dim=0), tokens.T.cov(), labels.any(dim=0)
        spread.diagonal().add_(SHRINKAGE * spread.diagonal().mean())
        means = (labels.T @ tokens)[seen] / labels.sum(dim=0)[seen].unsqueeze(1) - centre
        directions = torch.linalg.solve(spread, means.T).T
        weights = LEAD * directions / (directions * means).sum(dim=1, keepdim=True)
        network.heads.labels.weight[seen] = weights
        network.heads.labels.bias[seen] -= weights @ centre
