"""Sends a question to the cheapest way of answering it that can be trusted."""
