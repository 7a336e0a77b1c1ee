"""Starts the `suite` command, so that Ctrl-C ends it quietly while it is still loading."""

import os
import signal
import sys

_INTERRUPTED = 130


def main() -> None:
    interrupts = []

    def interrupt(number: int, frame: object) -> None:
        interrupts.append(number)
        raise KeyboardInterrupt

    def unraisable(event: "sys.UnraisableHookArgs") -> None:
        if event.exc_type is not KeyboardInterrupt:
            sys.__unraisablehook__(event)
            return
        # It met a finaliser, such as those of the import system, and Python has dropped it.
        from threading import Timer

        Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()

    # A shell starts a background job with Ctrl-C switched off.
    listens = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    try:
        if listens:
            signal.signal(signal.SIGINT, interrupt)
            sys.unraisablehook = unraisable
        from clinsuite import cli

        cli.main()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except Exception:
        # A library that is interrupted while it loads may raise any other error.
        if interrupts:
            sys.exit(_INTERRUPTED)
        raise
    finally:
        if listens:
            signal.signal(signal.SIGINT, signal.SIG_DFL)


if __name__ == "__main__":
    main()
