"""Makes single calls, and records what arrives for them in any provider's protocol."""

import asyncio

from clinsuite.runners.clients.base import CallError
from clinsuite.runners.clients.routes import open_client
from clinsuite.runners.model_settings import ModelSettings
from clinsuite.runners.model_spec import resolve_model
from support.model_server import ModelServer, Request, completion


class RecordingServer(ModelServer):
    """Gives every request `reply`, which is a Raw or a function from the Request to one."""

    reply = completion("ok")

    def respond(self, path, body, headers):
        self.requests.append(request := Request(path, body, headers, len(self.requests), 0))
        return self.reply(request) if callable(self.reply) else self.reply

    def use_tls(self, context):
        self._server.socket = context.wrap_socket(self._server.socket, server_side=True)
        self.url = self.url.replace("http:", "https:")
        return self


def ask(model, url, **entry):
    """Return the reply to one call, or its CallError."""

    async def call():
        client = open_client(resolve_model(model, {model: ModelSettings(**entry)}, url))
        try:
            return await client.complete([{"role": "user", "content": "Which drug?"}], {})
        except CallError as error:
            return error
        finally:
            await client.close()

    return asyncio.run(call())
