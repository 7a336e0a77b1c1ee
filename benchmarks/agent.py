"""Measures an agent's step, and the memory of 64 runs at a time: `python benchmarks/agent.py`.

The figures are those of the process that runs the agents, without the processes that grade.
"""

import json
import multiprocessing
import os
import resource
import socket
import tempfile
import time

from aiohttp import web

RUNS = 64
CASE = "Agent_01_Latest_Potassium_en"


def serve(listening: socket.socket) -> None:
    """Answer as a model whose name is its number of steps."""

    async def complete(request: web.Request) -> web.Response:
        body = await request.json()
        step = sum(message["role"] == "tool" for message in body["messages"]) + 1
        arguments = json.dumps({"method": "GET", "url": f"Patient?_count={5 + step % 5}"})
        call = {"id": f"c{step}", "function": {"name": "fhir", "arguments": arguments}}
        message = {"content": "Done."} if step >= int(body["model"]) else {"tool_calls": [call]}
        return web.json_response({"choices": [{"message": message, "finish_reason": "stop"}]})

    app = web.Application(client_max_size=2**24)
    app.add_routes([web.post("/v1/chat/completions", complete)])
    web.run_app(app, sock=listening, print=None, access_log=None)


def measure(url: str) -> None:
    from clinsuite.catalog.loader import load_catalog
    from clinsuite.running.runs import RunRequest, run_cases
    from clinsuite.settings import load_settings

    cases, settings = (
        [load_catalog().case(CASE)],
        load_settings(None, api_base=url, concurrency=RUNS),
    )

    def cpu(steps: int, runs: int) -> float:
        started = time.process_time()
        run_cases(cases, settings, RunRequest([f"openai/{steps}"], [], repeats=runs))
        return time.process_time() - started

    cpu(3, 1)
    short, long = cpu(2, RUNS), cpu(30, RUNS)
    print(f"A step of 30: {(long - short) / 28 / RUNS * 1000:.2f} ms of CPU")
    print(f"{RUNS} runs at a time: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    with socket.create_server(("127.0.0.1", 0)) as own, tempfile.TemporaryDirectory() as folder:
        multiprocessing.Process(target=serve, args=[own], daemon=True).start()
        os.chdir(folder)
        measure(f"http://127.0.0.1:{own.getsockname()[1]}/v1")
