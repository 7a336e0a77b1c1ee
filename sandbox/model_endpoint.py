"""The OpenAI-style model on port 1213. The user's endpoint and key stay outside the sandbox."""

import json
import os
import threading
import time
from base64 import b64encode
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import requests

from clinsuite.catalog.urls import login_in, without_secrets
from clinsuite.sandbox.errors import InfrastructureFault
from clinsuite.sandbox.web import (
    Request,
    Response,
    json_response,
)
from clinsuite.validators.strict_json import loads as read_json

PORT = 1213
KEY_VARIABLE = "CLINSUITE_SANDBOX_MODEL_KEY"
CALLS_PER_PATIENT = 40
TOKENS_PER_PATIENT = 40_000
MAX_REPLY_TOKENS = 4096
MAX_REQUEST_BYTES = 2**20
TIMEOUT_SECONDS = 300
RETRY_SECONDS = (1, 4)
_ROUTES = ("/chat/completions", "/completions")
# Others, such as `n`, tools of the provider or a proxy's `api_base`, could cost more or reach out.
_FORWARDED = frozenset(
    {"model", "messages", "prompt", "temperature", "top_p", "stop", "seed", "response_format"}
    | {"frequency_penalty", "presence_penalty", "stream", "max_tokens", "max_completion_tokens"}
)


class ModelEndpoint:
    def __init__(self, url: str, patients: int) -> None:
        """`url` may end in `#name`: the model to ask, whichever the code names."""
        base, _, self._model = url.partition("#")
        self._base = base.rstrip("/") + ("" if urlsplit(base).path.strip("/") else "/v1")
        self.max_calls = CALLS_PER_PATIENT * patients
        self.max_tokens = TOKENS_PER_PATIENT * patients
        self.calls = self.tokens = 0
        self.ran_out = False
        self._lock = threading.Lock()

    def __call__(self, request: Request) -> Response:
        route = request.path.removeprefix("/v1")
        if (request.method, route) == ("GET", "/models"):
            model = {"id": self._model or "local-model", "object": "model"}
            return json_response(200, {"object": "list", "data": [model]})
        if request.method != "POST" or route not in _ROUTES:
            return _error(404, "only POST /v1/chat/completions and /v1/completions are served")
        if len(request.body) > MAX_REQUEST_BYTES:
            return _error(413, "the request is larger than 1 MiB")
        try:
            body = self._forwarded(read_json(request.body))
        except (ValueError, TypeError, AttributeError):
            return _error(400, "expected a JSON object whose messages hold only text")
        with self._lock:
            if self.calls >= self.max_calls or self.tokens >= self.max_tokens:
                self.ran_out = True
                return _error(429, "this criterion's model calls or tokens are used up")
            self.calls += 1
        reply = self._ask(route, body)
        with self._lock:
            self.tokens += _tokens(request.body, reply.body)
        return reply

    def _forwarded(self, asked: dict[str, Any]) -> bytes:
        body = {name: value for name, value in asked.items() if name in _FORWARDED}
        for message in body.get("messages", ()):
            # The endpoint would fetch an image's URL.
            parts = message.get("content")
            if isinstance(parts, list) and any(part.get("type") != "text" for part in parts):
                raise ValueError
        name = "max_completion_tokens" if "max_completion_tokens" in body else "max_tokens"
        wanted = body.get(name) or MAX_REPLY_TOKENS
        body.pop("max_tokens", None)
        body[name] = wanted if 0 < wanted < MAX_REPLY_TOKENS else MAX_REPLY_TOKENS
        return json.dumps(body | ({"model": self._model} if self._model else {})).encode()

    def _ask(self, route: str, body: bytes) -> Response:
        key = os.environ.get(KEY_VARIABLE, "").strip()
        login = login_in(self._base)
        headers = {"Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {key}"} if key else {}
        if not key.isascii():
            raise InfrastructureFault(f"{KEY_VARIABLE} holds a character that is not ASCII.")
        for pause in (0, *RETRY_SECONDS):
            time.sleep(pause)
            try:
                reply = requests.post(
                    self._base + route,
                    data=body,
                    headers=headers,
                    auth=login,  # type: ignore[arg-type]
                    timeout=TIMEOUT_SECONDS,
                    allow_redirects=False,
                )
            except requests.RequestException as error:
                problem = f"no answer ({type(error).__name__})"
                continue
            if reply.status_code in {200, 400, 413, 422}:
                content = reply.content
                if not reply.ok:
                    secrets = (login[1], b64encode(b":".join(login))) if login else ()
                    for secret in filter(None, (key.encode(), *secrets)):
                        in_json = json.dumps(secret.decode(errors="replace"))[1:-1].encode()
                        content = content.replace(secret, b"[key]").replace(in_json, b"[key]")
                media_type = reply.headers.get("Content-Type", "application/json")
                return Response(reply.status_code, content, {"Content-Type": media_type})
            problem = f"HTTP {reply.status_code}"
            if reply.status_code != 429 and reply.status_code < 500:
                break
        raise InfrastructureFault(
            f"The sandbox's model {without_secrets(self._base)}: {problem}. Check the URL, the "
            f"model's name (URL#name) and the key in {KEY_VARIABLE}."
        )


def _tokens(request: bytes, reply: bytes) -> int:
    """As the endpoint counts them, or else one for every four bytes."""
    with suppress(ValueError, TypeError, LookupError):
        usage = json.loads(reply)["usage"]
        return int(usage["prompt_tokens"] + usage["completion_tokens"])
    return (len(request) + len(reply)) // 4


def _error(status: int, message: str) -> Response:
    return json_response(status, {"error": {"message": message}})
