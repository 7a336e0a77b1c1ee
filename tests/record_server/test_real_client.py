"""fhirpy works in the records over HTTP on loopback."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import requests
from fhirpy import SyncFHIRClient
from fhirpy.base.exceptions import OperationOutcome, ResourceNotFound

from clinsuite.fhir_server.messages import Request
from clinsuite.fhir_server.resources import BASE_PATH
from support.record_server import bundle_of, record_server, result


@pytest.fixture
def base(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    server = record_server()

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            path, _, query = self.path.partition("?")
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            headers = (self.headers.get(name, "") for name in ("Host", "If-None-Exist", "If-Match"))
            response = server(Request(self.command, path, query, body, *headers))
            self.send_response_only(response.status)
            for header in response.headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(response.body)

        do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = answer

    with HTTPServer(("127.0.0.1", 0), Handler) as http:
        threading.Thread(target=http.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{http.server_port}{BASE_PATH}"
        http.shutdown()


def test_fhirpy(base):
    client = SyncFHIRClient(base)
    results = client.resources("Observation")
    final = results.search(patient="a", status="final").sort("-date")
    assert [each.id for each in final.fetch_all()] == [f"o{day}" for day in range(25, 0, -1)]
    assert len(results.search(date__ge="2025-01-24").fetch()) == 2
    assert client.resources("Patient").has("Observation", "patient", code="718-7").get().id == "b"

    made = client.resource("Observation", **result("b"))
    made.save()
    made["status"] = "amended"
    made.save()
    assert (made.id, made.meta.versionId) == ("new-1", "2")
    assert made.subject.to_resource().name[0].text == "张伟"
    same, is_new = results.search(status="amended").get_or_create(made)
    assert (same.id, is_new) == ("new-1", False)
    made["status"] = "done"
    with pytest.raises(OperationOutcome, match=r"Observation\.status"):
        made.save()
    made.delete()
    with pytest.raises(ResourceNotFound):
        client.reference("Observation", "new-1").to_resource()
    bundle = bundle_of("transaction", ("POST", "Observation", result()))
    assert client.execute("", data=bundle)["entry"][0]["response"]["status"] == "201 Created"


def test_headers(base):
    url = f"{base}/Observation"
    made = requests.post(url, json=result(), headers={"If-None-Exist": "code=718-7"})
    assert (made.status_code, made.headers["Location"]) == (200, f"{url}/hb/_history/1")
    patch = [{"op": "replace", "path": "/status", "value": "amended"}]
    headers = {"If-Match": made.headers["ETag"]}
    answers = [requests.patch(f"{url}/hb", json=patch, headers=headers) for _ in range(2)]
    assert [answer.status_code for answer in answers] == [200, 412]
    assert requests.post(f"{url}/_search", data={"status": "amended"}).json()["total"] == 1
