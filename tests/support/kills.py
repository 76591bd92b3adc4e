"""Kills a command when a file is on disk and not yet in its place."""

import subprocess
import sys

_COMMAND = """
import itertools, os, runpy, sys
folder, moment, writes = sys.argv.pop(1), sys.argv.pop(1), itertools.count(1)

def watch(event, paths):
    if event == "os.rename" and folder in str(paths[1]) and moment in (str(next(writes)), os.path.basename(paths[1])):
        os.kill(os.getpid(), 9)

sys.addaudithook(watch)
runpy.run_module("physdiv", run_name="__main__")
"""


def kill_while_writing(folder, moment, arguments, first=""):
    """`moment` is the number or the name of a write into the folder. `first` is code to run before the command."""
    command = [sys.executable, "-c", first + _COMMAND, folder, moment, *arguments]
    assert subprocess.run(list(map(str, command)), stderr=subprocess.DEVNULL).returncode == -9
