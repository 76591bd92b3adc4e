import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.chat_server import READING

from physdiv.models.chat import Reply
from physdiv.paths.reading import as_prose, parse_reading, reached_a_bound, reading_json

TEXT = json.dumps(READING)


@pytest.mark.parametrize(
    "reply",
    [
        TEXT,
        f"```json\n{TEXT}\n```",
        f"Sure {{thing}}: {TEXT} Done.",
        str(READING),
        TEXT[:-1] + ",}",
        f'{{"result": {TEXT}}}',
    ],
)
def test_a_reading_is_found_however_it_is_wrapped(reply):
    assert parse_reading(reply) == READING


@pytest.mark.parametrize(
    ("given", "read"), [("high", 0.85), ("85%", 0.85), (85, 0.85), ("0.3", 0.3), ("who knows", None), (900, None)]
)
def test_confidence_is_read_in_words_and_percentages(given, read):
    assert parse_reading(json.dumps({**READING, "confidence": given}))["confidence"] == read


@pytest.mark.parametrize("reply", [TEXT[:-20], "It falls.", '{"primary_event": ""}', '{"other": 1}'])
def test_a_cut_or_empty_object_is_no_reading(reply):
    assert parse_reading(reply) is None


def test_prose_has_what_the_object_says_and_none_of_its_json():
    assert as_prose(TEXT) == "It falls. On the floor. Outcome: fall. Involves ball."
    assert as_prose(json.dumps(dict(reversed(READING.items())) | {"confidence": 0.1}, indent=2)) == as_prose(TEXT)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    st.recursive(
        st.none() | st.floats() | st.text(),
        lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
        max_leaves=4,
    )
)
def test_any_value_in_any_field_gives_a_stable_reading_or_none(value):
    for key in READING:
        canonical = reading_json(json.dumps({**READING, key: value}))
        assert canonical is None or (reading_json(canonical) == canonical and as_prose(canonical))


@pytest.mark.parametrize(
    ("length", "enforced", "cut"), [(240, "grammar", True), (100, "grammar", False), (300, None, False)]
)
def test_a_field_that_the_grammar_closed_counts_as_cut(length, enforced, cut):
    reply = Reply(json.dumps({**READING, "spatial_detail": "x" * length}), sent={"response_format": enforced})
    assert reached_a_bound(reply) == cut
