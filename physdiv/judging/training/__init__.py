"""Tunes a LoRA judge."""
