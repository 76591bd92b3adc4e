"""SmolVLM's classes and processor, with a few random weights."""

import torch
import transformers

SMOL_VLM = "HuggingFaceTB/SmolVLM-256M-Instruct"


def random_vision_model(folder):
    config = transformers.AutoConfig.from_pretrained(SMOL_VLM)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    config.vision_config.update(sizes)
    config.text_config.update({**sizes, "num_key_value_heads": 2, "head_dim": 16, "initializer_range": 0.2})
    torch.manual_seed(0)
    model = transformers.AutoModelForImageTextToText.from_config(config, dtype=torch.float32)
    model.save_pretrained(folder)
    transformers.AutoProcessor.from_pretrained(SMOL_VLM).save_pretrained(folder)
    return model.eval()
