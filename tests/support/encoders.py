"""A real BERT, small enough to train in a test."""

import torch
from transformers import AutoTokenizer, BertConfig, BertModel

from clinrules.api.decisions.models import SHIPPED_NOTE_MODEL
from clinrules.extractors.notes.resources import Forecast
from clinrules.extractors.notes.vocabulary import Vocabulary

WIDTH = 64


def save_small_encoder(folder, seed=0):
    torch.manual_seed(seed)
    config = BertConfig(
        hidden_size=WIDTH, num_hidden_layers=1, num_attention_heads=2, intermediate_size=64
    )
    BertModel(config).save_pretrained(folder)
    AutoTokenizer.from_pretrained(SHIPPED_NOTE_MODEL).save_pretrained(folder)
    return folder


NO_FORECAST = Forecast(
    Vocabulary(findings=(), arrivals=(), resources=(), resource_weights=()), [], [1, 0, 0]
)
