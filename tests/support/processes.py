"""Waiting for a launched command."""


def finished(process):
    out, err = process.communicate(timeout=400)
    assert process.returncode == 0, err
    return out
