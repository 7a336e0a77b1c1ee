"""A real OpenAI-style HTTP server on loopback, scripted per model name."""

import json
import re
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Request:
    path: str
    body: dict
    headers: dict
    number: int
    """How many requests for this model came before."""
    time: float

    @property
    def text(self):
        return "\n".join(message["content"] for message in self.body["messages"])


@dataclass
class Raw:
    """A response other than a plain completion. A dict is sent as JSON."""

    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


def completion(content, finish_reason="stop", usage=(100, 50), **message):
    choice = {"message": {"role": "assistant", "content": content, **message}}
    body = {
        "id": "1",
        "object": "chat.completion",
        "created": 1,
        "model": "scripted",
        "choices": [{"index": 0, "finish_reason": finish_reason, **choice}],
    }
    if usage:
        counts = {"prompt_tokens": usage[0], "completion_tokens": usage[1]}
        body["usage"] = {**counts, "total_tokens": sum(usage)}
    return Raw(body)


def error(status, message="scripted fault", headers=None, **fields):
    return Raw({"error": {"message": message, **fields}}, status, headers or {})


def verdict(request, label="correct", reason="in order", flipped=()):
    """A verdict on the open criteria: all in the answer's favour but those `flipped`."""
    ids = re.findall(r"^- (\S+) \((must|failure)", request.text.split("## Open criteria")[-1], re.M)
    criteria = [
        {"id": id, "reason": reason, "applies": (kind == "must") != (id in flipped)}
        for id, kind in ids
    ]
    return json.dumps({"criteria": criteria, "reason": reason, "label": label}, ensure_ascii=False)


def judged_answer(request):
    return re.search(r"<answer-(\w+)>\n(.*)\n</answer-\1>", request.text, re.S)[2]


class ModelServer:
    """`models[name]` is a text, a Raw, or a function from the Request to either."""

    def __init__(self, **models):
        self.models = models
        self.requests = []
        self.in_flight = self.most_in_flight = 0
        self._lock = threading.Lock()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.script = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._server.shutdown()
        self._server.server_close()

    def calls(self, model):
        return [request for request in self.requests if request.body["model"] == model]

    def respond(self, path, body, headers):
        with self._lock:
            request = Request(path, body, headers, len(self.calls(body["model"])), time.monotonic())
            self.requests.append(request)
            self.in_flight += 1
            self.most_in_flight = max(self.most_in_flight, self.in_flight)
        try:
            reply = self.models.get(body["model"], error(404, "The model does not exist"))
            reply = reply(request) if callable(reply) else reply
            return reply if isinstance(reply, Raw) else completion(reply)
        finally:
            with self._lock:
                self.in_flight -= 1


class _Server(ThreadingHTTPServer):
    request_queue_size = 256


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True  # tests kill their clients

    def do_POST(self):
        length = int(self.headers["Content-Length"])
        if len(data := self.rfile.read(length)) < length:
            raise ConnectionError
        headers = {name.lower(): value for name, value in self.headers.items()}
        reply = self.server.script.respond(self.path, json.loads(data), headers)
        is_text = isinstance(reply.body, str)
        data = (reply.body if is_text else json.dumps(reply.body)).encode()
        self.send_response(reply.status)
        self.send_header("Content-Type", "text/html" if is_text else "application/json")
        self.send_header("Content-Length", str(len(data)))
        for name, value in reply.headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *arguments):
        pass
