"""Defines the benchmark's work as an Inspect task. It reads `work.json` beside its copy."""

import json
from pathlib import Path

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import get_model
from inspect_ai.scorer import model_graded_qa
from inspect_ai.solver import generate


@task
def neurology() -> Task:
    work = json.loads(Path(__file__).with_name("work.json").read_text("utf-8"))
    return Task(
        dataset=[Sample(input=work["prompt"], target=work["rubric"]) for _ in range(work["runs"])],
        solver=generate(),
        scorer=model_graded_qa(model=get_model("openai-api/bench/judge-inspect")),
    )
