"""Turns messages and pictures into the inputs of a vision-language model."""

import io
from collections.abc import Sequence
from typing import Any

from PIL import Image
from transformers import AutoProcessor

from physdiv.models.chat import Message
from physdiv.models.checkpoints import Checkpoint


def load_processor(checkpoint: Checkpoint) -> Any:
    processor = checkpoint.load(AutoProcessor)
    if getattr(processor.image_processor, "do_image_splitting", False):
        # SmolVLM would enlarge a frame and read it as 17 tiles, which show nothing that one does not.
        processor.image_processor.do_image_splitting = False
        processor.image_processor.size = processor.image_processor.max_image_size
    return processor


def vision_inputs(processor: Any, messages: Sequence[Message], pngs: Sequence[bytes]) -> tuple[str, dict[str, Any]]:
    """The prompt as text, and the tensors."""
    turns = [{**message, "content": [{"type": "text", "text": message["content"]}]} for message in messages]
    first: Any = next(turn for turn in turns if turn["role"] == "user")
    first["content"][:0] = [{"type": "image"} for _ in pngs]
    text = processor.apply_chat_template(turns, add_generation_prompt=True, tokenize=False)
    images = [Image.open(io.BytesIO(png)).convert("RGB") for png in pngs]
    # LLaVA's template leaves the start token to the tokenizer; others write it themselves.
    has_start = text.startswith(processor.tokenizer.bos_token or "")
    return text, dict(
        processor(text=text, images=images or None, add_special_tokens=not has_start, return_tensors="pt")
    )
