"""Enforces the limits that the kernel cannot: time that is fair under load, threads and disk."""

import os
from contextlib import suppress
from pathlib import Path

from clinsuite.sandbox.errors import CodeFailed
from clinsuite.sandbox.limits import MIB, Limits
from clinsuite.sandbox.proxy import Proxy
from clinsuite.validators.evidence import evidence

TICK_SECONDS = 0.05


class Watchdog:
    """Watches one call. A process that waits for a core or for our servers is not charged."""

    def __init__(self, pid: int, scratch: Path, proxy: Proxy, limits: Limits) -> None:
        self._pid = pid
        self._scratch = scratch
        self._proxy = proxy
        self._limits = limits
        self._idle_ticks = 0
        self._cpu_before = self._usage()[0]

    def tick(self) -> None:
        cpu, is_running, threads = self._usage()
        self._idle_ticks += not (is_running or self._proxy.open_requests)
        limits = self._limits
        if cpu - self._cpu_before > limits.cpu_seconds:
            raise CodeFailed(evidence("cohort.cpu_limit", seconds=f"{limits.cpu_seconds:g}"))
        if self._idle_ticks * TICK_SECONDS > limits.idle_seconds:
            raise CodeFailed(evidence("cohort.idle_limit", seconds=f"{limits.idle_seconds:g}"))
        if threads > limits.threads:
            raise CodeFailed(evidence("cohort.thread_limit", threads=limits.threads))
        if self._is_disk_full():
            raise CodeFailed(
                evidence("cohort.disk_limit", mib=limits.disk // MIB, files=limits.files)
            )

    def _usage(self) -> tuple[float, bool, int]:
        process = Path(f"/proc/{self._pid}")
        user, system, threads = map(int, _columns(process, 14, 15, 20))
        cpu = (user + system) / os.sysconf("SC_CLK_TCK") + self._proxy.cpu_seconds
        tasks: list[Path] = []
        with suppress(FileNotFoundError, ProcessLookupError):
            tasks += (process / "task").iterdir()
        return cpu, any(_columns(task, 3)[0] in b"RD" for task in tasks), threads

    def _is_disk_full(self) -> bool:
        folders, files, size = [str(self._scratch)], 0, 0
        while folders:
            try:
                with os.scandir(folders.pop()) as entries:
                    for entry in entries:
                        files += 1
                        size += entry.stat().st_size
                        if files > self._limits.files or size > self._limits.disk:
                            return True
                        if entry.is_dir():
                            folders.append(entry.path)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except OSError:
                return True  # A folder that we cannot look into could hold anything.
        return False


def _columns(task: Path, *numbers: int) -> list[bytes]:
    """Return columns of the task's `stat` file, numbered as in proc(5), or zeros if it ended."""
    try:
        fields = (task / "stat").read_bytes().rpartition(b")")[2].split()
    except (FileNotFoundError, ProcessLookupError):
        return [b"0"] * len(numbers)
    return [fields[number - 3] for number in numbers]
