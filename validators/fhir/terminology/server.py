"""Asks a FHIR terminology server's `$validate-code`, and keeps its answers on disk.

A wrong display is an error only for LOINC and SNOMED CT in an English resource. After an outage,
questions that are not cached fail at once for a minute. A login and a query in the URL appear in no
message and not in the cache, and a redirect is followed only to the same scheme, host and port.
"""

import hashlib
import json
import os
import queue
import re
import tempfile
import threading
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote_to_bytes, urljoin, urlsplit

from clinsuite.validators.fhir.definitions.value_sets import Code, Rule
from clinsuite.validators.fhir.terminology.errors import TerminologyOutage

TIMEOUT_SECONDS = 20.0
PAUSE_SECONDS = 60.0
"""For this long after an outage, a question that is not cached fails at once."""
MAX_REPLY_BYTES = 4 * 2**20
MAX_REDIRECTS = 3
MAX_VALUE_LENGTH = 2000
"""A longer code or display is not sent, and stays unchecked."""

_FHIR_JSON = "application/fhir+json"
_ARTEFACT = r"(?:code ?system|value ?set|system)"
# Older servers say only in words that they lack the system or the set, and not the code.
_LACKS_ARTEFACT = re.compile(
    rf"(?:unknown|unsupported|unrecogni[sz]ed) {_ARTEFACT}"
    rf"|(?:unable to|could not|cannot|failed to) (?:find|locate|resolve|expand)"
    rf" (?:\w+ )?{_ARTEFACT}"
    rf"|(?:^|[.:;-] |definition for )(?:the )?{_ARTEFACT}(?: \S+){{0,3}}"
    r" (?:unknown|not (?:be )?(?:known|found|supported|resolved))",
    re.IGNORECASE,
)
_LACKING = ("not-found", "not-supported", "too-costly")
_PASSING = ("transient", "timeout", "throttled", "exception", "lock-error", "no-store")


class Reply(NamedTuple):
    result: bool | None
    """None if the server does not know the system or the value set."""
    display: str = ""


class Server:
    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        host, path = parts.netloc.rpartition("@")[2], parts.path.rstrip("/")
        self.address = f"{parts.scheme}://{host}{path}"
        """The URL without its user, password and query, which alone is shown or hashed."""
        self._query = parts.query
        # Through Latin-1, requests sends the very bytes that the URL spells.
        user, password = (
            unquote_to_bytes(part or "").decode("latin-1")
            for part in (parts.username, parts.password)
        )
        self._login = (user, password) if user or password else None
        self._outage = (0.0, "")

    def in_system(self, code: Code, display: str = "") -> Reply:
        asked = {"url": code.system, "code": code.code, "version": code.version, "display": display}
        return self._ask("CodeSystem", asked)

    def in_value_set(self, code: Code, canonical: str) -> bool | None:
        url, _, version = canonical.partition("|")
        return self._ask_of_set(code, {"url": url, "valueSetVersion": version})

    def in_rule(self, code: Code, rule: Rule) -> bool | None:
        """Ask about one rule of a guide's value set, which the server need not know."""
        if not rule.filters:
            return self.in_system(code._replace(version=rule.version or code.version)).result
        if not all(part.op for part in rule.filters):
            return self.in_value_set(code, rule.filters[0].value)
        include = {"system": rule.system, "filter": [part._asdict() for part in rule.filters]}
        compose = {"include": [include | ({"version": rule.version} if rule.version else {})]}
        value_set = {"resourceType": "ValueSet", "status": "active", "compose": compose}
        return self._ask_of_set(code, {"valueSet": value_set})

    def _ask_of_set(self, code: Code, value_set: dict[str, Any]) -> bool | None:
        if not code.system:
            return None
        asked = {"system": code.system, "code": code.code, "systemVersion": code.version}
        return self._ask("ValueSet", value_set | asked).result

    def _ask(self, resource_type: str, asked: dict[str, Any]) -> Reply:
        if any(len(value) > MAX_VALUE_LENGTH for value in asked.values()):
            return Reply(None)
        kinds = {
            "url": "valueUri",
            "system": "valueUri",
            "code": "valueCode",
            "valueSet": "resource",
        }
        parameters = [{"name": k, kinds.get(k, "valueString"): v} for k, v in asked.items() if v]
        body = json.dumps({"resourceType": "Parameters", "parameter": parameters})
        url = f"{self.address}/{resource_type}/$validate-code"
        file = cache_folder() / hashlib.sha256(f"{url} {body}".encode()).hexdigest()
        with suppress(OSError, ValueError, TypeError):
            return Reply(**json.loads(file.read_bytes()))
        until, cause = self._outage
        if time.monotonic() >= until:
            outcome = self._exchange(url, body)
            if isinstance(outcome, Reply):
                _keep(file, outcome)
                return outcome
            self._outage = (time.monotonic() + PAUSE_SECONDS, cause := outcome)
        raise TerminologyOutage(f"the terminology server {self.address} {cause}")

    def _exchange(self, url: str, body: str) -> Reply | str:
        """Return the reply or the cause of an outage. A library's message might quote the URL."""
        import requests

        def work() -> None:
            try:
                outcomes.put(self._post(url, body))
            except requests.Timeout:
                outcomes.put(late)
            except (OSError, ValueError) as error:
                outcomes.put(f"cannot be reached ({type(error).__name__})")

        late = f"did not answer within {TIMEOUT_SECONDS:g} s"
        outcomes: queue.SimpleQueue[Reply | str] = queue.SimpleQueue()
        # A socket's timeout starts again with each byte, so a thread limits the whole exchange.
        threading.Thread(target=work, daemon=True).start()
        try:
            return outcomes.get(timeout=TIMEOUT_SECONDS)
        except queue.Empty:
            return late

    def _post(self, url: str, body: str) -> Reply | str:
        import requests

        for _ in range(MAX_REDIRECTS + 1):
            with requests.post(
                url,
                body,
                params=self._query,
                auth=self._login,
                headers={"Content-Type": _FHIR_JSON, "Accept": _FHIR_JSON},
                timeout=TIMEOUT_SECONDS,
                allow_redirects=False,
                stream=True,
            ) as response:
                if response.is_redirect:
                    url = urljoin(url, response.headers["Location"])
                    if urlsplit(url)[:2] != urlsplit(self.address)[:2]:
                        return "redirects to another address, which is not followed"
                    continue
                if response.status_code not in (200, 400, 404, 422):
                    return f"answered with HTTP {response.status_code}"
                content = b""
                for chunk in response.iter_content(2**18):
                    if len(content := content + chunk) > MAX_REPLY_BYTES:
                        return f"sent more than {MAX_REPLY_BYTES // 2**20} MiB"
                with suppress(ValueError, KeyError, TypeError, AttributeError, RecursionError):
                    if reply := _read(json.loads(content), response.status_code):
                        return reply
                return f"sent no result of $validate-code (HTTP {response.status_code})"
        return "redirects in a circle"


@cache
def server_at(url: str) -> Server:
    """Return the one client of this process for the URL, which remembers an outage."""
    return Server(url)


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "clinsuite/terminology")


def _keep(file: Path, reply: Reply) -> None:
    """Write the whole file or none. Without a writable cache, the server is asked again."""
    with suppress(OSError):
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=file.parent, delete=False) as draft:
            json.dump(reply._asdict(), draft)
        Path(draft.name).replace(file)


def _read(resource: Any, status: int) -> Reply | None:
    if resource["resourceType"] == "OperationOutcome":
        codes = {issue["code"] for issue in resource["issue"]}
        is_refusal = status != 200 or not codes.isdisjoint(_LACKING)
        return Reply(None) if is_refusal and codes.isdisjoint(_PASSING) else None
    parts = {part["name"]: part for part in resource["parameter"]}
    result = parts["result"]["valueBoolean"]
    if resource["resourceType"] != "Parameters" or not isinstance(result, bool):
        return None
    display = str(parts.get("display", {}).get("valueString", ""))
    if result:
        return Reply(True, display)
    issues = parts.get("issues", {}).get("resource", {}).get("issue", ())
    if any(issue["code"] in _PASSING for issue in issues):
        return None
    kinds = {c.get("code") for issue in issues for c in issue.get("details", {}).get("coding", ())}
    kinds = kinds or {issue["code"] for issue in issues}
    message = parts.get("message", {}).get("valueString", "")[:MAX_VALUE_LENGTH]
    is_lacking = (
        parts.keys() & {"x-unknown-system", "x-caused-by-unknown-system"}
        or not kinds.isdisjoint(_LACKING)
        or _LACKS_ARTEFACT.search(message)
    )
    return Reply(None if is_lacking else False, display)
