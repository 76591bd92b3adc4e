"""One async chat interface over servers and local models, with a journal of calls."""
