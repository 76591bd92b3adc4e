"""Lets `python -m physdiv` stand in for the `physdiv` command."""

from physdiv.cli.main import main

main()
