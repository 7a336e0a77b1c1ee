"""Runs the embedded llama.cpp server as a process of its own: `server FILE SLOTS TOKENS`.

It reads its key from standard input, prints its address, and ends when that input closes,
so it cannot outlive a killed run.
"""

import os
import sys


def serve(path: str, slots: int, tokens: int) -> None:
    # Spinning threads cut the speed to a tenth as soon as another process wants a core.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    import xllamacpp  # type: ignore[import-untyped]

    params = xllamacpp.CommonParams()
    params.model.path = path
    params.hostnames = ["127.0.0.1"]
    params.port = 0
    params.api_keys = [sys.stdin.readline().strip()]
    params.ui = False
    params.offline = True
    params.n_parallel = slots
    # The slots share one context, so that a long prompt may take all of it.
    params.kv_unified = True
    params.n_ctx = tokens
    params.n_threads_http = slots + 2
    params.cache_ram_mib = 0
    params.verbosity = 1
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = min(cores or 1, 16)
    server = xllamacpp.Server(params)
    print(server.listening_address, flush=True)
    sys.stdin.read()
    os._exit(0)


if __name__ == "__main__":
    serve(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
