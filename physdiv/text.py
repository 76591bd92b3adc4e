"""Text from outside, made fit to store."""


def storable(text: str) -> str:
    """JSON can carry half of a surrogate pair, which UTF-8 and Parquet refuse."""
    return text if text.isascii() else text.encode("utf-8", "replace").decode()
