"""Rates, intervals and tests over records."""
