"""Brings a stored answer's grade up to date, and never loses a verdict on the way."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_text
from clinsuite.catalog.hashing import digest
from clinsuite.catalog.loader import Catalog
from clinsuite.judges.core import Context, kind_of, observation_hash, rubric_hash, tx_name
from clinsuite.judges.fingerprint import grading_fingerprint, observing_fingerprint
from clinsuite.judges.grades import Grade
from clinsuite.judges.panel import decide, standing_votes
from clinsuite.runners.graders import Graders
from clinsuite.store.reader import RunDeleted
from clinsuite.store.states import Basis, GuideState, Observation, RunId, grade_state
from clinsuite.store.store import Store
from clinsuite.validators.registry import NoResult

MAX_WARNINGS = 3
_COMPLETENESS = {"graded": 2, "vote_missing": 1, "judge_error": 0, "awaiting_judge": 0}


def basis_of(case: Case, context: Context, guides: str = "") -> Basis:
    is_own = context.check_files and kind_of(case).uses_own_checks(case)
    own_checks = [read_text(path) for path in context.check_files] if is_own else []
    fingerprint = digest(grading_fingerprint(case.kind), own_checks)[:24]
    return Basis(rubric_hash(case, guides), fingerprint)


def guide_state(context: Context, guides: str) -> GuideState:
    """Return what the store notes of a case whose guides were loaded, and have this hash."""
    return GuideState(guides, tx_name(context.tx) if guides else "")


def observation_of(case: Case, context: Context) -> Observation:
    """Return what an attempt at the case would now be observed with."""
    if not (inputs := observation_hash(case)):
        return Observation()
    if kind_of(case).converses:
        return Observation(inputs, "conversation")
    # Without a URL's login: a new password changes nothing, and must not reach the store.
    urls = [url and url.rpartition("@")[2] for url in (context.fhir_server, context.sandbox_model)]
    return Observation(inputs, digest(observing_fingerprint(case.kind), urls)[:24])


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
        is_open = assessed.needs_verdict and not (judged and _completeness(judged) == 2)
        if is_open and (votes := standing_votes(store.grade(run_id, basis.rubric_hash), assessed)):
            grades.append(decide(case, assessed, votes))
        store.add_grade(case, run_id, basis, max([*grades, assessed], key=_completeness))


def follow_renames(store: Store, catalog: Catalog) -> None:
    """Give each case the runs that its very request has under an id that is gone."""
    gone = [(id, request) for id, request in store.requests() if id not in catalog.cases]
    cases_by_request: dict[str, list[Case]] = {request: [] for _, request in gone}
    for case in catalog.cases.values() if gone else ():
        if case.request_hash in cases_by_request:
            cases_by_request[case.request_hash].append(case)
    for id, request in gone:
        for case in cases_by_request[request]:
            store.follow_rename(id, case)


def regrade(store: Store, cases: Iterable[Case], context: Context) -> None:
    """Grade again what other code, criteria or guides have graded. No answer's code is run.

    Without `--tx`, a case keeps the one under which it was last graded.
    """
    with_runs = {id for id, _ in store.requests()}
    by_tx: dict[str, list[Case]] = defaultdict(list)
    for case in (case for case in cases if case.id in with_runs):
        by_tx["" if context.tx else store.guides(case).tx].append(case)
    for tx, own in by_tx.items():
        # A store may come from anyone, so a server that only the store names is not asked.
        may_grade = tx in ("", "off", tx_name(context.fhir.tx))
        setup = (
            context.fhir if tx in ("", tx_name(context.fhir.tx)) else replace(context.fhir, tx=tx)
        )
        _regrade(store, own, replace(context, fhir=setup, tx=tx or context.tx), may_grade)


def note_guides(store: Store, case: Case, context: Context, graders: Graders) -> GuideState:
    """Load the case's guides, and store their hash, or beside the last one why there is none."""
    try:
        guides = guide_state(context, graders.load_guides(case))
    except InputError as error:
        guides = store.guides(case)._replace(problem=str(error))
    store.set_guides(case, guides)
    return guides


def _regrade(store: Store, cases: Sequence[Case], context: Context, may_grade: bool) -> None:
    warnings: dict[str, None] = {}
    with Graders(context) as graders:
        for case in cases:
            guides = note_guides(store, case, context, graders)
            basis = basis_of(case, context, guides.hash)
            if guides.problem:
                warnings[f"The stored grades are shown as they are. {guides.problem}"] = None
            elif may_grade:
                for run_id in store.outdated(case, basis):
                    with suppress(RunDeleted):
                        _regrade_run(store, case, run_id, basis, graders)
            elif store.outdated(case, basis):
                warnings[f"Some grades are outdated. Run `suite judge --tx {context.tx}`."] = None
    for warning in list(warnings)[:MAX_WARNINGS]:
        logging.getLogger("clinsuite").warning("%s", warning)


def _regrade_run(store: Store, case: Case, run_id: RunId, basis: Basis, graders: Graders) -> None:
    try:
        grade = graders.assess(case, store.attempt(run_id))
    except NoResult as failure:
        store.add_check_failure(run_id, str(failure))
    else:
        store_grade(store, case, run_id, basis, grade)


def _completeness(grade: Grade) -> int:
    return _COMPLETENESS[grade_state(grade)]
