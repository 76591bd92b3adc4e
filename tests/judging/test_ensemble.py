import json
from itertools import permutations
from pathlib import Path

import pytest
from support.chat_server import failure, verdict
from support.tables import A, F, P, read_jsonl, write_jsonl

from physdiv.judging.loading import load_judge
from physdiv.models.providers import address_for


@pytest.fixture
def vote(judge, server):
    """Each member is a server model that gives the label in its name."""
    write_jsonl("pairs.jsonl", [{"direct": "a", "grounded": "b"}])

    def reply(call):
        label = call.body["model"].rstrip("0123456789")
        return failure(400, "filtered") if label == "broken" else verdict(label)

    def call(*labels):
        members = ",".join(f"vllm/{label}" for label in labels)
        result = judge("pairs.jsonl", "--judge", "ensemble", "--members", members, "--out", "out.jsonl")
        return result, read_jsonl("out.jsonl")[0]

    server.reply = reply
    return call


def test_the_verdict_does_not_depend_on_member_order_and_members_are_paid_once(vote, server):
    results, rows = zip(*(vote(*order) for order in list(permutations([A, F, F + "2"]))[::2]), strict=True)
    assert all(row == rows[0] for row in rows)
    assert (rows[0]["label"], rows[0]["disputed"]) == (F, True)
    assert rows[0]["score"] == pytest.approx(1 / 3)
    assert "6 paid calls" in results[0].err
    assert "Agreement between raters" in results[0].out
    assert len(server.calls) == 6


@pytest.mark.parametrize(
    ("members", "label", "disputed", "status"),
    [
        ((A, A + "2"), A, False, 0),
        ((A, F), P, True, 0),
        ((P, F), P, True, 0),
        ((F, F + "2", "broken"), F, True, 1),
        ((A, "broken"), None, None, 1),
    ],
)
def test_ties_and_failed_members_follow_the_rule(vote, members, label, disputed, status):
    result, row = vote(*members)
    assert (row["label"], row["disputed"], result.status) == (label, disputed, status)
    assert len(row["votes"]) == len(members)


def test_haiku_joins_when_its_key_is_set_and_that_is_another_version(monkeypatch):
    without = load_judge("ensemble")
    monkeypatch.setenv("ANTHROPIC_API_KEY", "not-a-real-key")
    with_key = load_judge("ensemble")
    assert {judge.name for judge, _ in with_key.members} - {judge.name for judge, _ in without.members} == {"haiku"}
    assert "ANTHROPIC_API_KEY" in without.absent[0]
    assert with_key.version != without.version


@pytest.mark.parametrize(
    ("members", "words"), [("lora", "two or more"), ("lora,lora", "named once"), ("lora,haiku", "ANTHROPIC_API_KEY")]
)
def test_members_that_make_no_ensemble_are_refused(cli, members, words):
    assert cli("judge", "paper", "--judge", "ensemble", "--members", members).refused(words)


def test_an_ensembles_own_member_is_not_replaced_by_a_built_in_of_that_name():
    Path("mine/lora").mkdir(parents=True)
    Path("mine/lora/judge.yaml").write_text("kind: llm\nmodel: ollama/a\n")
    Path("mine/judge.yaml").write_text("kind: ensemble\nmembers:\n- judge: lora\n- judge: ollama/b\n")
    assert [judge.paid_calls_per_pair for judge, _ in load_judge("mine").members] == [2, 2]


def test_an_address_that_one_member_needs_never_gets_another_members_key(monkeypatch):
    members = ["openai/a", "vllm/b"]
    assert [address_for(name, members, "http://box") for name in members] == ["http://box"] * 2
    monkeypatch.setenv("OPENAI_API_KEY", "a-real-key")
    assert [address_for(name, members, "http://box") for name in members] == [None, "http://box"]


def test_an_optional_member_with_no_key_is_not_asked_at_another_members_server(judge, vote, server):
    Path("mine").mkdir()
    members = [{"judge": f"vllm/{A}"}, {"judge": f"vllm/{A}2"}, {"judge": "haiku", "optional": True}]
    Path("mine/judge.yaml").write_text(json.dumps({"kind": "ensemble", "members": members}))
    assert "haiku takes no part" in judge("pairs.jsonl", "--judge", "./mine").err
    assert {call.body["model"] for call in server.calls} == {A, f"{A}2"}
