"""What the downloads run. It is the `trailhand` command, and a double-click is `trailhand open`."""

import sys

from app.cli import cli

try:
    cli(sys.argv[1:] or ["open"], prog_name="trailhand")
except SystemExit as ending:
    # Windows would close the window before anybody had read why.
    if sys.platform == "win32" and ending.code == 1 and not sys.argv[1:] and sys.stdin.isatty():
        input("Press Enter to close this window.")
    raise
