"""Only the reader who has the address reaches the site."""

import pytest
import requests
from aiohttp import web

from clinsuite import InputError
from clinsuite.reports.document import Link, Page, Paragraph
from clinsuite.reports.viewer.viewer import Part
from support.stored_runs import rubric_case
from support.viewing import serve


def notes(viewer):
    async def show(request):
        text = await viewer.read(lambda store: store.exam("note"))
        return viewer.page(Page("note", "Note", (), [Paragraph(text or "none")]))

    async def keep(request):
        text = await request.text()
        await viewer.write(lambda store: store.add_exam("note", text))
        return web.Response()

    async def crash(request):
        raise ValueError("broken")

    return [web.get("/note.html", show), web.post("/note.html", keep), web.get("/crash", crash)]


@pytest.fixture
def url(tmp_path):
    part = Part(notes, lambda words: [Link("Note", "note")])
    with serve(tmp_path / "results.sqlite", [rubric_case("C0")], parts=[part]) as view:
        yield view.url


def origin_of(url):
    return url.rsplit("/", 2)[0]


def test_a_part_reads_and_writes_behind_the_token(url):
    assert requests.post(url + "note.html", data="<kept>").ok
    response = requests.get(url + "note.html")
    assert "<p>&lt;kept&gt;</p>" in response.text
    assert '<a href="note.html">Note</a>' in response.text
    assert response.headers["Referrer-Policy"] == "no-referrer"
    assert "default-src 'none'; script-src 'self';" in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize("path", ["/", "/note.html", "/assets/report.css", "/ä/", "/{short}/"])
def test_a_request_without_the_token_is_refused(url, path):
    token = url.split("/")[3]
    response = requests.get(origin_of(url) + path.format(short=token[:-1]))
    assert response.status_code == 403
    assert token[:-1] not in response.text + str(response.headers)


@pytest.mark.parametrize("host", ["example.org", "example.org:{port}", "127.0.0.1:1", ""])
def test_another_host_is_refused(url, host):
    headers = {"Host": host.format(port=origin_of(url).rpartition(":")[2])}
    assert requests.get(url + "note.html", headers=headers).status_code == 403


@pytest.mark.parametrize(
    ("origin", "site", "status"),
    [
        ("http://example.org", None, 403),
        ("http://127.0.0.1:1", "same-site", 403),
        ("null", None, 403),
        ("null", "cross-site", 403),
        (None, "cross-site", 403),
        ("null", "same-origin", 200),
        ("own", None, 200),
    ],
)
def test_only_the_own_origin_writes(url, origin, site, status):
    headers = {"Origin": origin_of(url) if origin == "own" else origin, "Sec-Fetch-Site": site}
    assert requests.post(url + "note.html", data="x", headers=headers).status_code == status
    assert ("<p>x</p>" in requests.get(url + "note.html").text) == (status == 200)


@pytest.mark.parametrize("path", ["assets/..%2Fserver.py", "..%2Fresults.sqlite", "assets/%00"])
def test_no_path_leaves_the_site(url, path):
    assert requests.get(url + path).status_code == 404


def test_no_log_holds_the_token(url, caplog):
    caplog.set_level("INFO")
    assert requests.get(url + "crash").status_code == 500
    assert requests.get(url + "x" * 10_000).status_code == 400
    assert "broken" in caplog.text and url.split("/")[3] not in caplog.text


def test_a_port_in_use_is_named(url, tmp_path):
    port = int(origin_of(url).rpartition(":")[2])
    with pytest.raises(InputError, match=f"Port {port} is in use"):
        serve(tmp_path / "other.sqlite", [], port=port)
