kind: llm
model: anthropic/claude-haiku-4-5
prompt: prompt.txt
temperature: 0
max_tokens: 2048
