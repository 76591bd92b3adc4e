name: scenarios

# This event gives a fork's pull request no secret and no write access, and the check needs neither.
on:
  pull_request:
    paths: ["scenarios/**"]

permissions:
  contents: read

jobs:
  validate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt
      - run: pip install --constraint constraints.txt --editable .
      - run: physdiv scenarios validate scenarios
