"""Stopping on Ctrl-C."""

import asyncio
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

LONGEST_STOP = 1.5  # seconds


@contextmanager
def stop_signal() -> Iterator[asyncio.Event]:
    """Yields an event that Ctrl-C or SIGTERM sets. It uses `signal`, as Windows lacks add_signal_handler."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    earlier = {
        number: signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield stop
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)


def limit_the_stop() -> None:
    """Ends the process shortly, even if a thread still waits for a name server or a locked file.

    Such a thread cannot be cancelled. Leaving without it is as safe as being killed.
    """
    timer = threading.Timer(LONGEST_STOP, os._exit, [0])
    timer.daemon = True
    timer.start()
