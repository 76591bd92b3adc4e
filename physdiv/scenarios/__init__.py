"""Physical set-ups: their schema, suites and users' files."""
