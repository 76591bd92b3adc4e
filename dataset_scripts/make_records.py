"""Generates and judges the bundled records, and builds the bundled release from them.

Usage: python dataset_scripts/make_records.py [--runs FOLDER]

It resumes when run again. See docs/dataset.md for how long it takes.
"""

import argparse
import os
from pathlib import Path

import physdiv
from physdiv import assets
from physdiv.release.build import build_release

MODELS = ("SmolLM2-135M-Instruct", "SmolLM2-360M-Instruct")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=Path, default=Path("runs/records"), help="where the run folders are kept")
    runs = parser.parse_args().runs
    # In float32 the text depends only on the seed. Without the key, the ensemble is the one that every user has.
    os.environ["PHYSDIV_FLOAT32"] = "1"
    os.environ.pop("ANTHROPIC_API_KEY", None)
    folders = []
    for model in MODELS:
        folders.append(runs / f"{model}-core")
        physdiv.run(f"hf/HuggingFaceTB/{model}", controls=True, judge="ensemble", out=folders[-1])
    manifest = build_release(folders, assets.RELEASE, previous_name="bundled")
    print(f"Version {manifest.version}", *manifest.changes, sep="\n")


if __name__ == "__main__":
    main()
