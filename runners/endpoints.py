"""Knows which URLs belong to a provider, and so may receive its key."""

import os
import re
from typing import NamedTuple
from urllib.parse import urlsplit

from clinsuite.catalog.errors import InputError

OPENAI_STYLE = {"openai", "hosted_vllm", "ollama", "ollama_chat", "lm_studio", "llamafile"}
"""litellm's names for servers that speak OpenAI's chat protocol at a URL of the user's."""

WITHOUT_ADDRESS = {
    *("hosted_vllm", "lm_studio", "openai_like", "custom_openai", "litellm_proxy"),
    *("azure", "azure_ai"),
}
"""These have no address of their own. Given none, litellm sends some of them to OpenAI."""


class Provider(NamedTuple):
    address: str
    """Where calls go when no endpoint is set. Empty where that depends on the account."""
    other_hosts: str = ""
    """A pattern for the further hosts that the provider runs."""
    endpoint_variables: tuple[str, ...] = ()
    """The variables beside NAME_BASE_URL and NAME_API_BASE that litellm obeys."""


_AZURE = r".+\.(openai|cognitiveservices|services\.ai|models\.ai|api\.cognitive)\."
_AZURE += r"(azure\.(com|us|cn)|microsoft\.com)"
_AWS = r"(.+\.)?bedrock-runtime(-fips)?\.[a-z]+(-[a-z]+)+-\d\.(vpce\.)?amazonaws\.com"
PROVIDERS = {
    "openai": Provider("https://api.openai.com", r".+\.api\.openai\.com"),
    "anthropic": Provider("https://api.anthropic.com"),
    "azure": Provider("", _AZURE),
    "azure_ai": Provider("", _AZURE),
    "bedrock": Provider("", _AWS, ("AWS_BEDROCK_RUNTIME_ENDPOINT",)),
    "cohere": Provider("https://api.cohere.com", r"api\.cohere\.ai"),
    "dashscope": Provider("", r"dashscope(-intl|-us)?\.aliyuncs\.com"),
    "deepseek": Provider("https://api.deepseek.com"),
    "gemini": Provider("https://generativelanguage.googleapis.com"),
    "groq": Provider("https://api.groq.com"),
    "huggingface": Provider("https://router.huggingface.co", "", ("HF_API_BASE",)),
    "llamafile": Provider("http://127.0.0.1:8080"),
    "mistral": Provider("https://api.mistral.ai", "", ("MISTRAL_AZURE_API_BASE",)),
    "moonshot": Provider("https://api.moonshot.ai", r"api\.moonshot\.cn"),
    "ollama": Provider("http://localhost:11434", r"ollama\.com"),
    "openrouter": Provider("https://openrouter.ai"),
    "together_ai": Provider("", r"api\.together\.(ai|xyz)"),
    "vertex_ai": Provider("", r"([a-z0-9-]+-)?aiplatform\.googleapis\.com", ("VERTEXAI_API_BASE",)),
    "xai": Provider("https://api.x.ai"),
}


def known(provider: str) -> Provider:
    """Return what we know of the provider, which may be nothing."""
    return PROVIDERS.get(provider.removesuffix("_chat"), Provider(""))


def variable(provider: str, ending: str) -> str:
    """Return the name of a provider's variable, such as OPENAI_API_KEY."""
    return f"{provider.removesuffix('_chat').upper()}_{ending}"


def endpoints_in_environment(provider: str, further: bool = True) -> list[str]:
    """Return the URLs in the provider's own variables, the one that counts first."""
    names = [variable(provider, "BASE_URL"), variable(provider, "API_BASE")]
    names += known(provider).endpoint_variables if further else ()
    return [url for name in names if (url := os.environ.get(name))]


def runs(provider: str, url: str) -> bool:
    """Tell whether the provider itself answers at this URL."""
    address, other_hosts, _ = known(provider)
    scheme, host, _ = origin(url)
    return bool(address and origin(url) == origin(address)) or (
        scheme == "https" and bool(other_hosts and re.fullmatch(other_hosts, host))
    )


def belongs_to(provider: str, url: str) -> bool:
    """Tell whether the URL is the provider's, or lies under one in the provider's variables."""
    return runs(provider, url) or any(
        _lies_under(url, base) for base in endpoints_in_environment(provider)
    )


def origin(url: str) -> tuple[str, str, int]:
    """Return scheme, host and port, or empty ones if the text is no URL."""
    try:
        parts = urlsplit(url.strip())
        port = (443 if parts.scheme == "https" else 80) if parts.port is None else parts.port
    except ValueError:
        return "", "", 0
    return parts.scheme, parts.hostname or "", port


def same_endpoint(first: str, second: str) -> bool:
    return _lies_under(first, second) and _lies_under(second, first)


def shown(url: str) -> str:
    """Return the URL without the login and the query, which may hold secrets."""
    return re.sub(r"(^|(?<=://))[^/]*@", "", re.split("[?#]", url.strip())[0])


def checked_url(name: str, url: str) -> str:
    """Return the endpoint in its one spelling, or raise InputError without repeating it."""
    scheme, host, port = origin(url)
    if not (scheme in {"http", "https"} and host and port):
        raise InputError(f"{name}: the endpoint must be a URL such as http://localhost:8000/v1.")
    parts = urlsplit(url.strip())
    if parts.username or parts.password:
        raise InputError(
            f"{name}: the endpoint's URL holds a password, which would be stored. "
            "Put the key in an environment variable and name it with `api_key_env`."
        )
    return parts._replace(path=_path(url), fragment="").geturl()


def _path(url: str) -> str:
    return urlsplit(url.strip()).path.rstrip("/").removesuffix("/chat/completions")


def _lies_under(url: str, base: str) -> bool:
    same_server = origin(url) == origin(base) and bool(origin(url)[1])
    return same_server and f"{_path(url)}/".startswith(f"{_path(base)}/")
