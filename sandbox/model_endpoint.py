"""The OpenAI-style model on port 1213. The user's endpoint and key stay outside the sandbox."""

import json
import threading
import time
from collections.abc import Callable
from typing import Any

from clinsuite.sandbox.errors import RequestRejected
from clinsuite.sandbox.web import Request, Response, json_response
from clinsuite.validators.cleaning import storable_json
from clinsuite.validators.strict_json import loads

PORT = 1213
CALLS_PER_PATIENT = 40
TOKENS_PER_PATIENT = 40_000
MAX_REPLY_TOKENS = 4096
MAX_REQUEST_BYTES = 2**20
_CHAT, _TEXT = "/chat/completions", "/completions"
# Others, such as `n`, tools of the provider or a proxy's `api_base`, could cost more or reach out.
_FORWARDED = frozenset(
    {"model", "temperature", "top_p", "stop", "seed", "response_format"}
    | {"frequency_penalty", "presence_penalty"}
)

Json = dict[str, Any]


class ModelEndpoint:
    def __init__(self, ask: Callable[[list[Json], Json], Json], patients: int, name: str) -> None:
        """`ask` gives the completion for messages and parameters, or raises RequestRejected."""
        self._ask, self._name = ask, name or "local-model"
        self.max_calls = CALLS_PER_PATIENT * patients
        self.max_tokens = TOKENS_PER_PATIENT * patients
        self.calls = self.tokens = 0
        self.ran_out = False
        self._waits: list[list[float]] = []
        self._lock = threading.Lock()

    def waits(self) -> list[float]:
        """Return the seconds that each call has taken, or has taken so far."""
        return [(wait[1] if wait[1:] else time.monotonic()) - wait[0] for wait in self._waits]

    def __call__(self, request: Request) -> Response:
        route = request.path.removeprefix("/v1")
        if (request.method, route) == ("GET", "/models"):
            model = {"id": self._name, "object": "model"}
            return json_response(200, {"object": "list", "data": [model]})
        if request.method != "POST" or route not in (_CHAT, _TEXT):
            return _error(404, "only POST /v1/chat/completions and /v1/completions are served")
        if len(request.body) > MAX_REQUEST_BYTES:
            return _error(413, "the request is larger than 1 MiB")
        try:
            asked = storable_json(loads(request.body))
            messages, parameters = _forwarded(asked, route)
        except (ValueError, TypeError, AttributeError, LookupError):
            return _error(400, "expected a JSON object whose messages or prompt hold only text")
        with self._lock:
            if self.calls >= self.max_calls or self.tokens >= self.max_tokens:
                self.ran_out = True
                return _error(429, "this criterion's model calls or tokens are used up")
            self.calls += 1
            self._waits.append(wait := [time.monotonic()])
        try:
            completion = self._ask(messages, parameters)
        except RequestRejected as rejection:
            return _error(400, str(rejection))
        finally:
            wait.append(time.monotonic())
        response = _response(completion, route, bool(asked.get("stream")))
        estimate = (len(request.body) + len(response.body)) // 4
        with self._lock:
            self.tokens += completion.get("usage", {}).get("total_tokens", estimate)
        return response


def _forwarded(asked: Json, route: str) -> tuple[list[Json], Json]:
    parameters = {name: value for name, value in asked.items() if name in _FORWARDED}
    name = "max_completion_tokens" if "max_completion_tokens" in asked else "max_tokens"
    wanted = asked.get(name) or MAX_REPLY_TOKENS
    parameters[name] = wanted if 0 < wanted < MAX_REPLY_TOKENS else MAX_REPLY_TOKENS
    if route == _TEXT:
        # Several prompts would be several calls.
        (prompt,) = asked["prompt"] if isinstance(asked["prompt"], list) else [asked["prompt"]]
        if not isinstance(prompt, str):
            raise TypeError
        return [{"role": "user", "content": prompt}], parameters | {"prompt": prompt}
    for message in asked["messages"]:
        # The endpoint would fetch an image's URL.
        parts = message.get("content")
        if isinstance(parts, list) and any(part.get("type") != "text" for part in parts):
            raise ValueError
    return list(asked["messages"]), parameters


def _response(completion: Json, route: str, as_stream: bool) -> Response:
    choice, kind = dict(completion["choices"][0]), "chat.completion"
    if route == _TEXT:
        choice["text"], kind = choice.pop("message").get("content") or "", "text_completion"
    elif as_stream:
        choice["delta"], kind = choice.pop("message"), "chat.completion.chunk"
    body = completion | {"object": kind, "choices": [choice]}
    if not as_stream:
        return json_response(200, body)
    events = f"data: {json.dumps(body)}\n\ndata: [DONE]\n\n"
    return Response(200, events.encode(), {"Content-Type": "text/event-stream"})


def _error(status: int, message: str) -> Response:
    return json_response(status, {"error": {"message": message}})
