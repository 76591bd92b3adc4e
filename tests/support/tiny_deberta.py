"""A random-weight classifier with the layout of DeBERTa-v3."""

import torch
import transformers


def deberta_v3(vocabulary_size):
    torch.manual_seed(0)
    config = transformers.DebertaV2Config(
        vocab_size=vocabulary_size,
        hidden_size=16,
        intermediate_size=24,
        pooler_hidden_size=16,
        num_hidden_layers=3,
        num_attention_heads=2,
        relative_attention=True,
        share_att_key=True,
        pos_att_type=["p2c", "c2p"],
        position_buckets=16,
        position_biased_input=False,
        initializer_range=0.3,
    )
    return transformers.DebertaV2ForSequenceClassification(config).eval()
