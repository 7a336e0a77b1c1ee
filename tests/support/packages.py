"""Small FHIR packages, and a registry on loopback that serves them."""

import hashlib
import io
import json
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from support.fhir import CORE, patient

OWN = "http://example.org/"


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty working folder, with a home and caches of its own."""
    for name in ("HOME", "USERPROFILE", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / ".home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / ".home"


def profile(name, needs="birthDate", base=CORE + "Patient", elements=None, **more):
    """A profile on Patient that requires one element."""
    return {
        "resourceType": "StructureDefinition",
        "url": OWN + name,
        "type": "Patient",
        "baseDefinition": base,
        "derivation": "constraint",
        "differential": {"element": elements or [{"path": f"Patient.{needs}", "min": 1}]},
        **more,
    }


def claiming(name, /, **elements):
    return patient(meta={"profile": [OWN + name]}, **elements)


def archive(files, *members):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as tar:
        for name, value in files.items():
            content = value if isinstance(value, bytes) else json.dumps(value).encode()
            member = tarfile.TarInfo(name)
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
        for member in members:
            tar.addfile(member)
    return packed.getvalue()


def package(package_id, *resources, needs=(), **manifest):
    name, version = package_id.split("#")
    dependencies = dict(each.split("#") for each in ("hl7.fhir.r4.core#4.0.1", *needs))
    manifest |= {"name": name, "version": version, "dependencies": dependencies}
    files = {f"package/{number}.json": each for number, each in enumerate(resources)}
    return archive({"package/package.json": manifest, **files})


class Registry(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.bodies, self.requests = {}, []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def publish(self, package_id, *resources, content=None, **manifest):
        name, version = package_id.split("#")
        content = content or package(package_id, *resources, **manifest)
        self.bodies[path := f"/{name}/-/{version}.tgz"] = content
        dist = {"tarball": self.url + path, "shasum": hashlib.sha1(content).hexdigest()}
        self.bodies.setdefault(f"/{name}", {"versions": {}})["versions"][version] = {"dist": dist}

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        body = self.server.bodies.get(self.path, 404)
        self.send_response(body if isinstance(body, int) else 200)
        self.end_headers()
        self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    def log_message(self, *_):
        pass
