"""Small catalogues and stores with known results, for tests of what reads them."""

from clinsuite.catalog.base import Series
from clinsuite.catalog.hashing import prompt_hash
from clinsuite.catalog.loader import Catalog
from clinsuite.judges.core import Attempt, Context
from clinsuite.judges.grades import SCORES, Decision, Grade, JudgeInfo, Usage, Vote
from clinsuite.judges.replies import Reply
from clinsuite.kinds.rubric.case import RubricCase
from clinsuite.kinds.rubric.ceiling import label_counts
from clinsuite.runners.grading import basis_of, observation_of
from clinsuite.store.states import RunId

JUDGE = JudgeInfo("examiner", "key-examiner", "passed")
USAGE = Usage(1, 100, 50, 2.0, 0.001)


def rubric_case(id, series=1, **fields):
    prompt = fields.pop("prompt", f"Frage zu {id}")
    defaults = {
        "judge": {"instruction": "Prüfe die Antwort."},
        "must": [{"id": "must-1", "text": "Die Antwort nennt den Befund."}],
        "fail": [{"id": "fail-1", "text": "Die Antwort erfindet etwas."}],
    }
    return RubricCase(
        id=id, series=series, prompt=prompt, prompt_sha256=prompt_hash(prompt), **defaults | fields
    )


def catalog_of(cases):
    cases = sorted(cases, key=lambda case: (case.series, case.id))
    return Catalog({c.id: c for c in cases}, {c.series: Series(number=c.series) for c in cases})


def graded(label, judge=JUDGE, **fields):
    """`judge_error` and `open:CEILING` stand for those statuses."""
    if label.startswith("open:"):
        criteria = {"must-1": Decision(None), "fail-1": Decision(None)}
        return Grade(status="awaiting_judge", ceiling=label[5:], criteria=criteria)
    is_error = label == "judge_error"
    label = None if is_error else label
    defaults = {
        "status": "judge_error" if is_error else "graded",
        "score": SCORES.get(label, 0.0),
        "counts": label_counts(label),
        "label": label,
        "ceiling": "correct",
        "criteria": {
            "must-1": Decision(None if is_error else label == "correct", by="judge", reason="weil"),
            "fail-1": Decision(False, by="validator"),
        },
        "votes": (Vote(judge, label, "Begründung", error="no JSON" * is_error, usage=USAGE),),
        "reason": "no JSON" if is_error else "Begründung",
    }
    return Grade(**defaults | fields)


def add_run(store, case, model, grade, repeat=1, answer="Antwort", **settings):
    """`grade` is a Grade, what `graded` takes, or `call_failed`. Returns the answer's key."""
    id = store.add_contestant(model, settings.pop("key", f"key-{model}"), **settings)
    run_id = RunId.of(case, id, repeat)
    if grade == "call_failed":
        return store.add_failure(run_id, "HTTP 503")
    key = "-".join(map(str, run_id))
    reply = Reply(answer, usage=USAGE) if isinstance(answer, str) else answer
    store.add_attempt(
        run_id, key, Attempt.of(store.calls.add(key, (), reply)), observation_of(case, Context())
    )
    grade = graded(grade) if isinstance(grade, str) else grade
    store.add_grade(case, run_id, basis_of(case, Context()), grade)
    return key


def add_labels(store, cases, model, labels, **settings):
    """A label for each case, or a list with one for each repeat."""
    with store.writing():
        for case, own in zip(cases, labels, strict=True):
            for repeat, label in enumerate(own if isinstance(own, list) else [own], start=1):
                add_run(store, case, model, label, repeat, **settings)
