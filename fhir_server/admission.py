"""Decides whether a resource may be written: it is valid, and its references lead somewhere."""

import re
from collections.abc import Iterator, Sequence

from clinsuite.fhir_server.layers import VersionedStore
from clinsuite.fhir_server.refusal import Flaw, Refusal
from clinsuite.fhir_server.resources import Key, key_of, relative, texts_in
from clinsuite.validators.fhir.definitions import Definitions
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.validation import as_result, find_faults, read_document

MAX_FLAWS = 10

_ELSEWHERE = re.compile(r"https?://|#")


class Admission:
    def __init__(self, definitions: Definitions, profiles: Sequence[str]) -> None:
        # A terminology server would be a connection, and could answer a replay differently.
        self._definitions = definitions if definitions.tx == "off" else definitions.with_tx(None)
        self.profiles = {url: definitions.profile_type(url) for url in profiles}
        if unknown := [url for url, type in self.profiles.items() if type is None]:
            raise ValueError(f"the definitions do not hold the profile {unknown[0]}")

    def profiles_of(self, type: str) -> list[str]:
        lineage = self._definitions.lineage(type)
        return [url for url, constrained in self.profiles.items() if constrained in lineage]

    def check(self, store: VersionedStore, key: Key) -> None:
        """Refuse the resource as the running transaction has left it, if it has a flaw."""
        document = read_document(store.resources[key], self._definitions)
        errors = as_result(find_faults(document, self.profiles_of(key.type))).errors
        flaws = [Flaw(error.path or key.type, error.message()) for error in errors]
        if document.root and key.type != "Bundle":
            flaws += _dangling(store, key, document.root)
        if flaws:
            raise Refusal(f"the {key.type} was not saved", 422, flaws=flaws[:MAX_FLAWS])


def _dangling(store: VersionedStore, key: Key, root: Node) -> Iterator[Flaw]:
    for node in root.descendants():
        reference = node.text("reference") if node.type == "Reference" else ""
        if not reference or _ELSEWHERE.match(relative(reference)):
            continue
        target, version = key_of(reference), reference.partition("/_history/")[2]
        versions = {str(number) for number, kept in store.versions(target).items() if kept}
        if version in versions if version else target in store.resources:
            continue
        # A reference that the resource had from the start is not this write's doing.
        before = list(store.versions(key).values())[:1]
        if ("reference", reference) not in texts_in(before):
            form = "" if target.id else " A reference has the form Type/id."
            yield Flaw(f"{node.path}.reference", f"There is no {reference!r:.200} here.{form}")
