"""Serves scripted OpenAI-style replies for the benchmark: `server.py LATENCY ANSWER_FILE`."""

import asyncio
import json
import socket
import sys
from itertools import count
from pathlib import Path

from aiohttp import web

_OPEN = [{"id": "must-9", "applies": True}, {"id": "fail-9", "applies": False}]
VERDICTS = {
    "judge-clinsuite": json.dumps({"criteria": _OPEN, "reason": "Passt.", "label": "correct"}),
    "judge-inspect": "Passt.\nGRADE: C",
    "judge-promptfoo": json.dumps({"pass": True, "score": 1, "reason": "Passt."}),
}


def serve(latency: float, answer: str) -> None:
    calls = count()

    async def complete(request: web.Request) -> web.Response:
        model, number = (await request.json())["model"], next(calls)
        await asyncio.sleep(latency)
        distinct = answer.replace("</Bundle>", f"<!-- {number} --></Bundle>")
        message = {"role": "assistant", "content": VERDICTS.get(model, distinct)}
        return web.json_response(
            {
                "id": str(number),
                "object": "chat.completion",
                "created": 1,
                "model": model,
                "choices": [{"index": 0, "finish_reason": "stop", "message": message}],
                "usage": {"prompt_tokens": 100, "completion_tokens": 900, "total_tokens": 1000},
            }
        )

    async def served(request: web.Request) -> web.Response:
        return web.json_response(next(calls))

    app = web.Application()
    app.add_routes([web.post("/v1/chat/completions", complete), web.get("/v1/served", served)])
    listening = socket.create_server(("127.0.0.1", 0), backlog=1024)
    print(f"http://127.0.0.1:{listening.getsockname()[1]}/v1", flush=True)
    web.run_app(app, sock=listening, print=None, access_log=None)


if __name__ == "__main__":
    serve(float(sys.argv[1]), Path(sys.argv[2]).read_text("utf-8"))
