"""Generates and judges the bundled records, and builds the bundled release from them.

Usage: python dataset_scripts/make_records.py [--runs FOLDER]

It takes hours on two cores, and resumes when run again.
"""

import argparse
import os
from pathlib import Path

import physdiv
from physdiv import assets, defaults
from physdiv.records.run_folder import RunFolder
from physdiv.release.build import build_release

# Each run's id, model and options. With fixed ids, the same texts make the same records.
RUNS = {
    "smollm2-360m-core": (defaults.MODEL, {"controls": True}),
    "smollm2-135m-core": (defaults.SMALL_MODEL, {}),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=Path, default=Path("runs/records"), help="where the run folders are kept")
    runs = parser.parse_args().runs
    # In float32 the text depends only on the seed. Without the key, the ensemble is the one that every user has.
    os.environ["PHYSDIV_FLOAT32"] = "1"
    os.environ.pop("ANTHROPIC_API_KEY", None)
    for run_id, (model, options) in RUNS.items():
        folder = RunFolder(runs / run_id)
        physdiv.run(model, judge=None, out=folder.path, **options)
        folder.write_info({**folder.info(), "run_id": run_id})
        physdiv.judge(folder.path, "ensemble")
    manifest = build_release([runs / run_id for run_id in RUNS], assets.RELEASE, previous_name="bundled")
    print(f"Version {manifest.version}", *manifest.changes, sep="\n")


if __name__ == "__main__":
    main()
