"""One child process, and all that it printed."""

import asyncio
import re
import signal
import time
from asyncio.subprocess import DEVNULL, PIPE
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from benchmarks.rig.waiting import PATIENCE, until


class Process:
    def __init__(self, child: asyncio.subprocess.Process) -> None:
        assert child.stdout
        assert child.stderr
        self.pid = child.pid
        self._child = child
        self._out, self._err = bytearray(), bytearray()
        self._reading = asyncio.gather(_collect(child.stdout, self._out), _collect(child.stderr, self._err))

    @classmethod
    async def start(cls, command: Sequence[str], folder: Path, environment: Mapping[str, str]) -> Self:
        return cls(
            await asyncio.create_subprocess_exec(
                *command, cwd=folder, env=environment, stdin=DEVNULL, stdout=PIPE, stderr=PIPE
            )
        )

    @property
    def stdout(self) -> str:
        return self._out.decode(errors="replace")

    @property
    def stderr(self) -> str:
        return self._err.decode(errors="replace")

    @property
    def is_running(self) -> bool:
        return self._child.returncode is None

    @property
    def peak_megabytes(self) -> float:
        return peak_megabytes_of(self.pid)

    async def says(self, pattern: str) -> re.Match[str]:
        def look() -> re.Match[str] | None:
            found = re.search(pattern, self.stdout + self.stderr)
            if found is None and self._reading.done():
                raise RuntimeError(f"It ended without saying {pattern!r}:\n{self.stderr}")
            return found

        return await until(look, f"the process to say {pattern!r}")

    async def exit_code(self) -> int:
        async with asyncio.timeout(PATIENCE):
            await asyncio.shield(self._reading)
            return await self._child.wait()

    async def stop(self, number: signal.Signals = signal.SIGTERM) -> float:
        """Returns the seconds that it took."""
        began = time.monotonic()
        self._child.send_signal(number)
        await self.exit_code()
        return time.monotonic() - began

    async def kill(self) -> None:
        with suppress(ProcessLookupError):
            self._child.kill()
        await self.exit_code()


def peak_megabytes_of(pid: int) -> float:
    """The most that was ever resident. Linux only."""
    found = re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{pid}/status").read_text())
    assert found
    return int(found[1]) * 1024 / 1e6


async def _collect(stream: asyncio.StreamReader, into: bytearray) -> None:
    while chunk := await stream.read(65536):
        into += chunk
