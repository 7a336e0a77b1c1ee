"""Downloads packages from a FHIR package registry, which speaks npm's protocol."""

import base64
import hashlib
import json
import time
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

import requests
import urllib3

from clinsuite.validators.fhir.guides import PACKAGE_ID
from clinsuite.validators.fhir.packages import files
from clinsuite.validators.fhir.packages.files import PackageError
from clinsuite.validators.fhir.packages.versions import best_version, is_exact

CONNECT_SECONDS = 10
SILENCE_SECONDS = 60
DOWNLOAD_SECONDS = 900


class Unavailable(Exception):
    """The registry does not have the package, or does not answer."""


class Registry:
    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        self._host = parts.netloc.rpartition("@")[2]
        self._url = parts._replace(netloc=self._host).geturl().rstrip("/")
        login = unquote(parts.username or ""), unquote(parts.password or "")
        self._login = login if any(login) else None
        self._outage = ""

    def download(self, name: str, wanted: str) -> tuple[str, bytes]:
        """Return the version that fits, and its archive."""
        listing = self._listing(name)
        versions = _object(listing, "versions")
        tagged = str(_object(listing, "dist-tags").get(wanted, wanted))
        usable = [version for version in versions if PACKAGE_ID.fullmatch(f"{name}#{version}")]
        if version := best_version(tagged, usable):
            dist = _object(versions[version], "dist")
            archive = self._get(str(dist.get("tarball") or f"{name}/{version}"))
            if archive is None:
                raise Unavailable(f"{self._url} lists it, but does not have its archive")
            _check_sum(archive, dist, f"{name}#{version}")
            return version, archive
        # FHIR's registries still serve a version that its author has unlisted.
        archive = self._get(f"{name}/{wanted}") if is_exact(wanted) else None
        if archive and archive.startswith(b"\x1f\x8b"):
            return wanted, archive
        raise Unavailable(f"{self._url} has only the versions {', '.join(usable[-12:]) or '–'}")

    def _listing(self, name: str) -> Any:
        if (body := self._get(name)) is None:
            raise Unavailable(f"{self._url} has no package of this name")
        try:
            return json.loads(body)
        except (ValueError, RecursionError):
            raise Unavailable(f"{self._url} does not answer as a package registry does") from None

    def _get(self, address: str) -> bytes | None:
        """Return the body, or None if there is no such thing."""
        if self._outage:  # One wait is enough, however many dependencies there are.
            raise Unavailable(self._outage)
        try:
            return self._request(urljoin(f"{self._url}/", address))
        except PackageError:
            raise
        except (requests.ConnectionError, requests.Timeout, urllib3.exceptions.HTTPError) as error:
            self._outage = f"{self._url} does not answer ({type(error).__name__})"
            raise Unavailable(self._outage) from None
        except (requests.RequestException, ValueError) as error:
            problem = f"{self._url} names an unusable address ({type(error).__name__})"
            raise Unavailable(problem) from None

    def _request(self, url: str) -> bytes | None:
        is_own = urlsplit(url)[:2] == urlsplit(self._url)[:2]
        deadline, body = time.monotonic() + DOWNLOAD_SECONDS, bytearray()
        with requests.get(
            url,
            auth=self._login if is_own else None,
            # Some servers call an archive's own compression a transfer encoding.
            headers={"Accept-Encoding": "identity"},
            timeout=(CONNECT_SECONDS, SILENCE_SECONDS),
            stream=True,
        ) as response:
            if response.status_code == 404:
                return None
            if response.status_code != 200:
                raise Unavailable(f"{self._url} answers with HTTP {response.status_code}")
            while chunk := response.raw.read1(2**20):
                body += chunk
                if len(body) > files.MAX_FILE_BYTES:
                    limit = files.MAX_FILE_BYTES // 2**20
                    raise PackageError(f"{url}: larger than the limit of {limit} MiB")
                if time.monotonic() > deadline:
                    raise requests.Timeout
        return bytes(body)


def _object(parent: Any, name: str) -> dict[str, Any]:
    member = parent.get(name) if isinstance(parent, dict) else None
    return member if isinstance(member, dict) else {}


def _check_sum(archive: bytes, dist: dict[str, Any], package_id: str) -> None:
    integrity = [s for s in str(dist.get("integrity")).split() if s.startswith("sha512-")]
    if integrity:
        fits = f"sha512-{base64.b64encode(hashlib.sha512(archive).digest()).decode()}" in integrity
    else:
        stated = str(dist.get("shasum") or "").lower()
        fits = stated in ("", hashlib.sha1(archive, usedforsecurity=False).hexdigest())
    if not fits:
        raise PackageError(f"{package_id}: the download does not match the registry's checksum")
