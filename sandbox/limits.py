"""States how much time, memory, disk and output sandboxed code may use."""

from dataclasses import dataclass

MIB = 2**20


@dataclass(frozen=True)
class Limits:
    """Time counts for each call, and only while the code computes or waits of its own accord."""

    cpu_seconds: float = 10
    idle_seconds: float = 30
    memory: int = 1024 * MIB
    threads: int = 64
    output: int = 32 * MIB
    result: int = 16 * MIB
    disk: int = 16 * MIB
    files: int = 200
    """This limits the files in the scratch folder, and those that are open at a time."""
    connections: int = 80


LIMITS = Limits()
