"""Brings a stored answer's grade up to date, and never loses a verdict on the way."""

from collections.abc import Iterable

from clinsuite.catalog.cases import Case
from clinsuite.catalog.files import read_text
from clinsuite.catalog.hashing import digest
from clinsuite.catalog.loader import Catalog
from clinsuite.judges.core import Context, Reply, kind_of, rubric_hash
from clinsuite.judges.fingerprint import code_fingerprint
from clinsuite.judges.grades import Grade
from clinsuite.judges.panel import decide, standing_votes
from clinsuite.store.store import Basis, RunId, Store, grade_state
from clinsuite.validators.registry import NoResult

_WORTH = {"graded": 2, "vote_missing": 1, "judge_error": 0, "awaiting_judge": 0}


def basis_of(case: Case, options: Context) -> Basis:
    settings: list[str | None] = []
    if kind_of(case).slow:
        # Without a URL's login: a new password changes no grade, and must not reach the store.
        servers = (options.fhir_server, options.sandbox_model)
        settings = [url and url.rpartition("@")[2] for url in servers]
    elif options.check_files and kind_of(case).uses_own_checks(case):
        settings = [read_text(path) for path in options.check_files]
    return Basis(rubric_hash(case), digest(code_fingerprint(), settings)[:24])


def graded_text(reply: Reply) -> str:
    """Return what graders see of a reply. The start of a withheld answer is no answer."""
    return "" if reply.withheld else reply.text


def within_limit(case: Case, reply: Reply, grade: Grade) -> Grade:
    """Return the validators' grade, lowered where the token limit cut the answer off."""
    return kind_of(case).cut_off(case, reply.text, grade) if reply.truncated else grade


def store_grade(
    store: Store,
    case: Case,
    run_id: RunId,
    basis: Basis,
    assessed: Grade,
    judged: Grade | None = None,
) -> None:
    """Store the new grade, unless the stored verdicts give a more complete one.

    They are read in the same transaction, because another process may just have stored them.
    """
    with store.writing():
        grades = [judged] if judged else []
        is_open = assessed.status == "awaiting_judge" and not (judged and _worth(judged) == 2)
        if is_open and (votes := standing_votes(store.grade(run_id, basis.rubric_hash), assessed)):
            grades.append(decide(case, assessed, votes))
        store.add_grade(run_id, basis, max([*grades, assessed], key=_worth))


def follow_renames(store: Store, catalog: Catalog) -> None:
    """Give each case the runs that its very request has under an id that is gone."""
    gone = [(id, request) for id, request in store.requests() if id not in catalog.cases]
    heirs: dict[str, list[Case]] = {request: [] for _, request in gone}
    for case in catalog.cases.values() if gone else ():
        if case.request_hash in heirs:
            heirs[case.request_hash].append(case)
    for id, request in gone:
        for case in heirs[request]:
            store.follow_rename(id, case)


def regrade(store: Store, cases: Iterable[Case], options: Context) -> None:
    """Grade again what other code or other criteria have graded. No answer's code is run."""
    with_runs = {id for id, _ in store.requests()}
    for case in cases:
        if case.id not in with_runs or kind_of(case).slow:
            continue
        basis = basis_of(case, options)
        for run_id, key in store.outdated(case, basis):
            reply = store.reply(key)
            assert reply
            try:
                grade = kind_of(case).assess(case, graded_text(reply), options)
                store_grade(store, case, run_id, basis, within_limit(case, reply, grade))
            except NoResult as failure:
                store.add_check_failure(run_id, str(failure))


def _worth(grade: Grade) -> int:
    return _WORTH[grade_state(grade)]
