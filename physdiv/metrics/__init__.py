"""Agreement between raters, as `evaluate` modules."""
