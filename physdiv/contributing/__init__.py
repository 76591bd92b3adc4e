"""New scenarios, and the checks that they must pass."""
