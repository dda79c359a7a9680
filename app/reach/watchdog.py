"""Runs a command until standard input closes: `python watchdog.py COMMAND...`.

The pipe closes however Trailhand ends, so that even a kill leaves no tunnel open.
"""

import os
import subprocess
import sys
import threading


def main(command: list[str]) -> int:
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL)

    def end_with_the_pipe() -> None:
        os.read(sys.stdin.fileno(), 1)
        child.kill()

    threading.Thread(target=end_with_the_pipe, daemon=True).start()
    try:
        return child.wait()
    finally:
        child.kill()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
