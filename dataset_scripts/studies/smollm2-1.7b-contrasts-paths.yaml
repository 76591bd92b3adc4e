model: hf/HuggingFaceTB/SmolLM2-1.7B-Instruct
dtype: float32
suite: contrasts
limit: 140
readout: choice
paths: [direct, paraphrase, text, open]
samples: 2
concurrency: 64
