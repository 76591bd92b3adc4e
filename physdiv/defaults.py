"""Defaults that the command line and the Python functions share. It imports nothing, so `--help` stays quick."""

MODEL = "hf/HuggingFaceTB/SmolLM2-360M-Instruct"
JUDGE = "lora"
PATHS = "direct,text"
TEMPERATURE = 0.7
HORIZON = "one second"
