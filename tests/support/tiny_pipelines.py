"""Real `diffusers` pipelines with tiny random weights."""

import string

import diffusers
import torch
import transformers

ENCODER = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 2, "num_hidden_layers": 1}
BLOCKS = {"block_out_channels": (32, 32), "layers_per_block": 1, "sample_size": 8}


def text_to_image(folder, extra_large=False):
    """Shaped like SD-Turbo, or like SDXL-Turbo."""
    torch.manual_seed(0)
    letters = [letter + end for letter in string.ascii_lowercase for end in ("", "</w>")]
    vocabulary = {token: n for n, token in enumerate(["<|startoftext|>", "<|pad|>", "<|endoftext|>", *letters])}
    tokenizer = transformers.CLIPTokenizer(vocab=vocabulary, merges=[], model_max_length=77)
    text = transformers.CLIPTextConfig(vocab_size=64, bos_token_id=0, eos_token_id=2, projection_dim=8, **ENCODER)
    added = {
        "addition_embed_type": "text_time",
        "addition_time_embed_dim": 2,
        "projection_class_embeddings_input_dim": 20,
    }
    parts = {
        "unet": diffusers.UNet2DConditionModel(
            down_block_types=("DownBlock2D", "CrossAttnDownBlock2D"),
            up_block_types=("CrossAttnUpBlock2D", "UpBlock2D"),
            cross_attention_dim=16 if extra_large else 8,
            **BLOCKS,
            **(added if extra_large else {}),
        ),
        "vae": diffusers.AutoencoderKL(
            down_block_types=("DownEncoderBlock2D",) * 2, up_block_types=("UpDecoderBlock2D",) * 2, **BLOCKS
        ),
        "scheduler": diffusers.EulerDiscreteScheduler(timestep_spacing="trailing", steps_offset=1),
        "text_encoder": transformers.CLIPTextModel(text),
        "tokenizer": tokenizer,
    }
    if extra_large:
        second = {"text_encoder_2": transformers.CLIPTextModelWithProjection(text), "tokenizer_2": tokenizer}
        pipeline = diffusers.StableDiffusionXLPipeline(**parts, **second)
    else:
        unchecked = {"safety_checker": None, "feature_extractor": None, "requires_safety_checker": False}
        pipeline = diffusers.StableDiffusionPipeline(**parts, **unchecked)
    pipeline.save_pretrained(folder, variant="fp16" if extra_large else None)
    return str(folder)


def image_to_video(folder):
    torch.manual_seed(0)
    diffusers.StableVideoDiffusionPipeline(
        unet=diffusers.UNetSpatioTemporalConditionModel(
            down_block_types=("CrossAttnDownBlockSpatioTemporal", "DownBlockSpatioTemporal"),
            up_block_types=("UpBlockSpatioTemporal", "CrossAttnUpBlockSpatioTemporal"),
            cross_attention_dim=8,
            num_attention_heads=2,
            addition_time_embed_dim=2,
            projection_class_embeddings_input_dim=6,
            num_frames=8,
            **BLOCKS,
        ),
        vae=diffusers.AutoencoderKLTemporalDecoder(down_block_types=("DownEncoderBlock2D",) * 2, **BLOCKS),
        scheduler=diffusers.EulerDiscreteScheduler(),
        image_encoder=transformers.CLIPVisionModelWithProjection(
            transformers.CLIPVisionConfig(projection_dim=8, image_size=224, patch_size=112, **ENCODER)
        ),
        feature_extractor=transformers.CLIPImageProcessor(),
    ).save_pretrained(folder)
    return str(folder)
