"""The rules of each type of Bundle, beyond its invariants."""

from collections import defaultdict

from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import Report
from clinsuite.validators.fhir.resolving import is_absolute, memoised, resolve, restful
from clinsuite.validators.fhir.rules.references import links, must_resolve

_PAGING = ("first", "previous", "prev", "next", "last")
_NEED_FULL_URLS = ("document", "message", "collection", "searchset", "history")
_FIRST_RESOURCE = {"document": "Composition", "message": "MessageHeader"}


def check_bundle(bundle: Node, report: Report) -> None:
    kind = bundle.text("type")
    entries = bundle.all("entry")
    _check_links(bundle, report)
    for entry in entries:
        _check_full_url(entry, kind, report)
        if kind in ("transaction", "batch"):
            _check_request(entry, report)
    if kind == "searchset":
        _check_search_results(bundle, report)
    elif kind in _FIRST_RESOURCE and entries:
        first = entries[0].one("resource")
        if first and first.type == _FIRST_RESOURCE[kind] and _includes_targets(first, report):
            _check_connected(bundle, first, report)


def _check_links(bundle: Node, report: Report) -> None:
    for link in bundle.all("link"):
        relation = link.text("relation")
        if relation in _PAGING and bundle.text("type") not in ("searchset", "history"):
            if not report.explains(bundle, {"type"}):
                report.error("bundle-link-paging", link, name=relation)
        elif relation in ("self", *_PAGING) and not report.is_first((bundle, "link", relation)):
            report.error("bundle-link-repeated", link, name=relation)
        elif relation == "stylesheet" and not _has_stylesheet(bundle, link.text("url")):
            report.error("bundle-stylesheet", link, value=link.text("url"))


def _has_stylesheet(bundle: Node, url: str) -> bool:
    return is_absolute(url) or bool(_stylesheets(bundle, url))


def _stylesheets(bundle: Node, url: str) -> list[Node]:
    """The link stands outside all entries, so no fullUrl gives it a server to start from."""
    return memoised(bundle, _binaries).get(url, [])


def _binaries(bundle: Node) -> dict[str, list[Node]]:
    return {
        url: [resource]
        for entry in bundle.all("entry")
        for resource in entry.all("resource")
        if resource.type == "Binary"
        for url in (entry.text("fullUrl"), f"Binary/{resource.text('id')}")
    }


def _check_full_url(entry: Node, kind: str, report: Report) -> None:
    node, resource = entry.one("fullUrl"), entry.one("resource")
    if node is None:
        is_new = entry.text("request", "method") == "POST"
        is_outcome = entry.text("search", "mode") == "outcome"
        is_needed = resource and kind in _NEED_FULL_URLS and not is_outcome and not is_new
        if is_needed and not report.explains(entry, {"fullUrl"}):
            report.error("full-url-missing", entry, "fullUrl")
    elif node.value is None or report.is_damaged(node):
        return
    elif not is_absolute(node.value):
        report.error("full-url-absolute", node, value=node.value)
    elif (
        resource
        and (url := restful(node.value, node.definitions))
        and not report.explains(resource, {"id"})
    ):
        own_id = resource.text("id")
        if (url.type, url.id) != (resource.type, own_id):
            right = f"{resource.type}/{own_id or '…'}"
            report.error("full-url-mismatch", node, value=node.value, right=right)


def _check_request(entry: Node, report: Report) -> None:
    """A server would refuse these. HL7's validator does not, so they are warnings."""
    method, resource = entry.text("request", "method"), entry.one("resource")
    url = entry.text("request", "url").partition("?")[0]
    if method not in ("POST", "PUT") or "$" in url or url.endswith("_search"):
        return
    if resource is None:
        report.warning("request-resource", entry, method=method)
        return
    is_conditional = "?" in entry.text("request", "url")
    by_id = method == "PUT" and not is_conditional
    right = f"{resource.type}/{resource.text('id') or '…'}" if by_id else resource.type
    if url and not f"/{url}".endswith(f"/{right}"):
        report.warning("request-url", entry, method=method, value=url, right=right)


def _check_search_results(bundle: Node, report: Report) -> None:
    wanted = _searched_types(bundle)
    for entry in bundle.all("entry"):
        resource, mode = entry.one("resource"), entry.text("search", "mode")
        if resource is None:
            if entry.children.keys() & {"request", "response"}:
                report.error("required", entry, "resource", name="resource", owner="Bundle.entry")
        elif mode == "outcome":
            if resource.type != "OperationOutcome":
                report.error("search-type", resource, mode=mode, allowed="OperationOutcome")
        elif mode and "id" not in resource.children:
            report.error("search-id", resource, "id")
        elif mode == "match" and wanted and resource.type not in wanted:
            report.error("search-type", resource, mode=mode, allowed=", ".join(wanted))


def _searched_types(bundle: Node) -> list[str]:
    """As far as the self link tells them."""
    own = [link.text("url") for link in bundle.all("link") if link.text("relation") == "self"]
    path, _, query = (own[0] if own else "").partition("?")
    names = [path.removesuffix("/_search").rpartition("/")[2]]
    for parameter in query.split("&"):
        if parameter.startswith("_type="):
            names += parameter.removeprefix("_type=").split(",")
    return [name for name in dict.fromkeys(names) if name in bundle.definitions.resource_types]


def _includes_targets(first: Node, report: Report) -> bool:
    entry = first.parent
    if entry is None or entry.parent is None:
        return False
    # With an entry or its fullUrl in doubt, references cannot be followed.
    if report.explains(entry.parent, {"entry", "fullUrl"}):
        return False
    complete = True
    for node in first.descendants():
        url = node.text("reference") if node.type == "Reference" else ""
        if url and must_resolve(node) and not resolve(node, url):
            complete = False
            if not report.is_damaged(node):
                report.error("reference-not-included", node, value=url)
    return complete


def _check_connected(bundle: Node, first: Node, report: Report) -> None:
    resources = bundle.all("entry", "resource")
    neighbours: dict[Node, list[Node]] = defaultdict(list)
    for resource in resources:
        for node in resource.descendants():
            for url in links(node):
                for target in resolve(node, url)[:1]:
                    neighbours[resource].append(target.container)
                    neighbours[target.container].append(resource)
    pending = [first]
    for link in bundle.all("link"):
        if link.text("relation") == "stylesheet":
            pending += _stylesheets(bundle, link.text("url"))
    reached = set(pending)
    while pending:
        fresh = set(neighbours[pending.pop()]) - reached
        reached |= fresh
        pending += fresh
    tell = report.error if first.type == "Composition" else report.warning
    for resource in resources:
        if resource not in reached:
            tell("entry-unreachable", resource, first=first.type)
