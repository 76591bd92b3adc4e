"""How the benchmarks print a share."""

from physdiv.analysis.intervals import wilson
from physdiv.reporting.table import percent


def share(hits):
    rate = sum(hits) / len(hits)
    return f"{percent(rate, wilson(rate, len(hits)), 0)} of {len(hits)}"
