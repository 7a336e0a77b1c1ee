"""Picks a model's client. Each is imported only when a model needs it."""

from clinsuite.runners.clients.base import Client
from clinsuite.runners.clients.tool_calling import ToolCallingClient
from clinsuite.runners.model_spec import ModelSpec


def open_client(spec: ModelSpec) -> Client:
    """Return the model's client.

    Raise InputError for an unknown model, a missing key or a failed download.
    """
    if spec.route == "http":
        from clinsuite.runners.clients.direct import DirectClient

        return ToolCallingClient(DirectClient(spec, spec.api_base, spec.api_key()))
    if spec.function:
        from clinsuite.runners.functions.client import FunctionClient

        return FunctionClient(spec, spec.function)
    if spec.route == "local":
        from clinsuite.runners.local.client import LocalClient

        return ToolCallingClient(LocalClient(spec))
    from clinsuite.runners.clients.providers import ProviderClient

    return ToolCallingClient(ProviderClient(spec))
