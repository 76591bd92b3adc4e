"""Chains of steps from a scenario to a prediction, and the runner that serves them all."""
