"""Reads an LLM judge's reply."""

import re

from physdiv.judging.verdict import Verdict
from physdiv.models.json_replies import as_fraction, json_objects
from physdiv.records.labels import LABEL_SCORES, parse_label
from physdiv.text import storable

_MARKUP = re.compile(r"[*`#]|(?<![A-Za-z])_+|_+(?![A-Za-z])")
# A quotation mark before the keyword means that the judge is quoting a prediction.
_CONCLUSION = re.compile(
    r"""(?:^[\s>-]*|(?<=[.,;!?])\s+)(?:(?:so|my|the|final)\s+)*(?:verdict|label|answer|conclusion)"""
    r"""(?:\s*[:=]|\s+is:?)\s*(?P<label>[^:=]*)$""",
    re.IGNORECASE,
)
_NAMED_LABEL = re.compile(r"\b(?:(?:DIS)?AGREE|PARTIAL_DIVERGE|FULL_DIVERGE)\b")


def parse_verdict(reply: str) -> Verdict | None:
    """The judge's conclusion: its last JSON object, or a last line `Verdict: LABEL`. None when it gave no label."""
    objects = [(value, end) for value, _, end in json_objects(reply) if "label" in value]
    value, end = objects[-1] if objects else ({}, 0)
    label = parse_label(str(value.get("label")))
    afterword = _MARKUP.sub("", reply[end:].replace("\\_", "_")).strip()
    concluded = _last_line_label(afterword)
    if concluded is not None and (parse_label(concluded) != label or label is None):
        label, value = parse_label(concluded), {}
    elif set(_NAMED_LABEL.findall(afterword)) - {label}:
        return None  # It went on to name another label, without saying which stands.
    if label is None:
        return None
    score = as_fraction(value.get("score"))
    reasoning = storable(str(value.get("reasoning") or reply))
    return Verdict(label, LABEL_SCORES[label] if score is None else score, reasoning=reasoning)


def _last_line_label(text: str) -> str | None:
    """What the last line offers as a label, whether or not it is one."""
    last = text.rpartition("\n")[2].strip()
    if match := _CONCLUSION.search(last):
        return re.sub(r"\s*\([\d.%]+\)", "", match["label"]).strip(" .![]()\"'")
    return last if parse_label(last) else None
