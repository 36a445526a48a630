"""Calls functions in a child process, so that their memory, and their death, are not the bot's.

Requests and answers are pickled over its standard input and output. `multiprocessing` would load the whole
command line into the child, start a second helper process, and leave both behind when the bot is killed.
"""

import asyncio
import atexit
import os
import pickle
import signal
import sys
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from subprocess import PIPE, Popen
from threading import Thread, Timer
from typing import Any, TypeVar, cast

LONGEST_CALL = 600.0  # seconds
LONGEST_IDLE = 15.0  # documents come in batches, and a start takes about a second
_HEAVY_CALL = 4.0  # a child keeps much of the memory that a call took, so after a long one it is ended

_Result = TypeVar("_Result")


class ChildFailed(Exception):
    """The function raised, or the child died or took too long."""


class ChildProcess:
    """Starts when it is needed, takes one call at a time, and ends when it has been idle for a while."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "child")
        self._child: Popen[bytes] | None = None
        self._countdown: Timer | None = None
        atexit.register(self._end)

    async def call(self, function: Callable[[], _Result]) -> _Result:
        """Returns what the function does. Both must be fit to pickle."""
        request = pickle.dumps(function)
        try:
            answer = await asyncio.get_running_loop().run_in_executor(self._thread, self._exchange, request)
        except asyncio.CancelledError:
            if child := self._child:
                child.kill()
            raise
        return cast(_Result, answer)

    def _exchange(self, request: bytes) -> object:
        self._stop_countdown()
        if self._child is None or self._child.poll() is not None:
            self._end()
            self._child = _start()
        child = self._child
        assert child.stdin
        assert child.stdout
        self._count_down(LONGEST_CALL, child.kill)
        began = time.monotonic()
        try:
            pickle.dump(request, child.stdin)
            child.stdin.flush()
            result, fault = pickle.load(child.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            child.kill()
            raise ChildFailed(
                f"It ended with code {child.wait()}; -9 often means too little memory"
            ) from None
        finally:
            self._stop_countdown()
            if time.monotonic() - began > _HEAVY_CALL:
                self._end()
            self._count_down(LONGEST_IDLE, self._end)
        if fault:
            raise ChildFailed(fault)
        return result

    def _count_down(self, seconds: float, then: Callable[[], None]) -> None:
        self._countdown = Timer(seconds, then)
        self._countdown.daemon = True
        self._countdown.start()

    def _stop_countdown(self) -> None:
        if self._countdown:
            self._countdown.cancel()
            self._countdown.join()

    def _end(self) -> None:
        child, self._child = self._child, None
        if child:
            child.kill()
            child.communicate()  # closes the pipes


def _start() -> Popen[bytes]:
    """Starts the child with this process's modules, and in a folder that lasts, as Typst needs one."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(str(Path(p).absolute()) for p in sys.path)}
    environment["RUST_BACKTRACE"] = "0"  # out of memory, Typst can hang while it writes one
    command = [sys.executable, "-P", "-m", __name__]
    return Popen(command, stdin=PIPE, stdout=PIPE, env=environment, cwd=Path(__file__).parent)


def _serve() -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)  # meant for the bot, which then ends its child
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")  # when Linux runs out of memory, this goes first
    sys.modules["numpy"] = cast(Any, None)  # openpyxl would load it for nothing
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    requests: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_read_requests, args=[requests], daemon=True).start()
    while True:
        request = requests.get()
        try:
            answer = pickle.dumps((pickle.loads(request)(), None))
        except Exception:
            answer = pickle.dumps((None, traceback.format_exc()))
        answers.write(answer)
        answers.flush()


def _read_requests(requests: SimpleQueue[bytes]) -> None:
    """Reads until the bot is gone, and then ends this process, also in the middle of a call."""
    try:
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


if __name__ == "__main__":
    try:
        _serve()
    finally:
        os._exit(1)  # an ordinary exit would wait for the thread that reads
