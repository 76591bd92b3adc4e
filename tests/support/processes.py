"""Starting a command that can be interrupted, and waiting for a launched one."""

import signal
import subprocess
from contextlib import contextmanager


@contextmanager
def interruptible(command, release):
    """At the end the command is killed, and `release` is set to free the calls that a server holds."""

    def heed_ctrl_c():  # Tests that run in the background inherit an ignored SIGINT.
        signal.signal(signal.SIGINT, signal.default_int_handler)

    with subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=heed_ctrl_c) as process:
        try:
            yield process
        finally:
            process.kill()
            release.set()


def finished(process):
    out, err = process.communicate(timeout=400)
    assert process.returncode == 0, err
    return out
