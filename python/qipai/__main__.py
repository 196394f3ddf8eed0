"""The `qipai` command."""

import signal
import sys

from . import _native


def main() -> int:
    # Python's own handler would only note a Ctrl-C until the command returned.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.command(["qipai", *sys.argv[1:]], sys.executable)


if __name__ == "__main__":
    sys.exit(main())
