"""The API works inside a running event loop: in async code, and in a real notebook kernel."""

import asyncio
import signal
import sys
import threading
import time

import pytest
from jupyter_client import KernelManager

from clinsuite import RunRequest
from clinsuite.catalog import combining
from clinsuite.running import evaluation
from support.cli import environment
from support.model_server import verdict
from support.workspace import GOOD, PLAIN

WAIT = 60
REQUEST = RunRequest("openai/m")
START = """
from clinsuite import RunRequest, Suite
suite = Suite(api_base={url!r}, concurrency=1)
request = RunRequest("openai/m")
"""


class HeldModel:
    """Answers only once it is released."""

    def __init__(self):
        self.asked, self.released = threading.Event(), threading.Event()

    def __call__(self, request):
        self.asked.set()
        self.released.wait(WAIT)
        return GOOD


@pytest.fixture
def held(workspace):
    workspace.configure("concurrency = 1")
    for id in "ABC":
        workspace.add_case(id, PLAIN)
    model = workspace.server.models["m"] = HeldModel()
    yield model
    model.released.set()


class Notebook:
    def __init__(self, manager, client):
        self.manager, self.client = manager, client

    def finish(self, cell):
        """Return what the cell printed, with the name of its exception, if any, at the end."""
        printed = ""
        while True:
            message = self.client.get_iopub_msg(timeout=WAIT)
            content = message["content"]
            if message["parent_header"].get("msg_id") != cell:
                continue
            if content.get("execution_state") == "idle":
                return printed.strip()
            printed += content["text"] if content.get("name") == "stdout" else ""
            printed += content.get("ename", "")

    def start(self, code):
        return self.client.execute(code, stop_on_error=False)

    def run(self, code):
        return self.finish(self.start(code))

    def interrupt(self):
        self.manager.interrupt_kernel()
        time.sleep(0.3)


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kernel")
    manager = KernelManager(ip="127.0.0.1", connection_file=str(folder / "kernel.json"))
    # The kernel spec that is installed may name another Python.
    manager.kernel_spec.argv[0] = sys.executable
    manager.start_kernel(cwd=folder, env=environment({"IPYTHONDIR": str(folder)}))
    client = manager.client()
    try:
        client.start_channels()
        client.wait_for_ready(WAIT)
        yield Notebook(manager, client)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


@pytest.fixture
def notebook(kernel, workspace):
    start = f"%cd -q {workspace.folder}" + START.format(url=workspace.server.url)
    assert kernel.run(start) == ""
    return kernel


@pytest.mark.parametrize("call", ["suite.run", "await suite.arun"])
def test_a_run_in_a_notebook(notebook, workspace, call):
    workspace.add_case(body=PLAIN)
    progress = "lambda name, total: lambda: print(name, total)"
    cell = f"result = {call}(request=request, progress={progress})\n"
    assert notebook.run(cell + "print(result.scores[0].score)") == "openai/m 1\n1.0"
    assert notebook.run(f"{call}(request=RunRequest('openai/m', repeats=0))") == "InputError"


def test_the_other_methods_that_call_models_in_a_notebook(notebook, workspace):
    workspace.add_case()
    workspace.server.models |= {"j": verdict, "qc": '{"problems": []}'}
    files = {
        "answers.csv": "case,answer,label\nA,Aspirin,correct\n",
        "notes.json": '[{"record_id": 1, "emr_content": "主诉： 发热"}]',
    }
    for name, text in files.items():
        (workspace.folder / name).write_text(text, "utf-8")
    imported = "suite.import_answers('answers.csv', model='x', judges='openai/j', trust_judge=True)"
    assert notebook.run(f"print({imported}.grading.scores[0].score)") == "1.0"
    calibrated = "suite.calibrate('openai/j', file='answers.csv')"
    assert notebook.run(f"print({calibrated}[0].agreement)") == "1.0"
    predicted = "suite.predict_qc('notes.json', model='openai/qc')"
    assert notebook.run(f"print({predicted}.verdicts[0].verdict)") == "compliant"


@pytest.mark.parametrize(
    ("cell", "printed"),
    [
        ("print(suite.run(request=request).problems)", "['Interrupted.']"),
        ("await suite.arun(request=request)", "CancelledError"),
    ],
)
def test_an_interrupt_keeps_the_answer_in_flight(held, notebook, workspace, cell, printed):
    running = notebook.start(cell)
    assert held.asked.wait(WAIT)
    notebook.interrupt()
    held.released.set()
    assert notebook.finish(running) == printed
    assert len(workspace.server.requests) == 1
    assert notebook.run("print(suite.run(request=request).model_usage.calls)") == "2"


def test_an_interrupt_ends_a_call_that_hangs(held, notebook, workspace):
    running = notebook.start("print(suite.run(request=request).problems)")
    assert held.asked.wait(WAIT)
    notebook.interrupt()
    notebook.interrupt()
    assert notebook.finish(running) == "['Interrupted.']"
    assert workspace.runs() == []


def test_an_interrupt_during_the_judges_exam_stops_it(held, notebook, workspace):
    workspace.add_case("Judged")
    running = notebook.start("suite.run(request=RunRequest('openai/other', 'openai/m'))")
    assert held.asked.wait(WAIT)
    notebook.interrupt()
    assert notebook.finish(running) == "KeyboardInterrupt"
    held.released.set()
    assert notebook.run("import time; time.sleep(0.3)") == ""
    assert len(workspace.server.requests) == 1


def test_arun_calls_on_the_loop_and_leaves_it_free_otherwise(workspace, monkeypatch):
    workspace.add_case(body=PLAIN)
    seen = []

    async def main():
        loop, handlers = asyncio.get_running_loop(), signal.getsignal(signal.SIGINT)

        def needing_the_loop(function):
            def call(*arguments, **keywords):
                asyncio.run_coroutine_threadsafe(asyncio.sleep(0), loop).result(10)
                seen.append(function.__name__)
                return function(*arguments, **keywords)

            return call

        def advance():
            seen.append((asyncio.get_running_loop(), signal.getsignal(signal.SIGINT)))

        for module, name in ((combining, "load_catalog"), (evaluation, "write_report")):
            monkeypatch.setattr(module, name, needing_the_loop(getattr(module, name)))
        result = await workspace.suite().arun(request=REQUEST, progress=lambda *_: advance)
        assert result.scores[0].score == 1 and result.report.exists()
        assert (seen[0], seen[-2:]) == ("load_catalog", [(loop, handlers), "write_report"])

    asyncio.run(main())


def test_two_runs_share_a_loop_and_a_store(workspace):
    workspace.add_case(body=PLAIN)
    workspace.server.models["weak"] = "Ibuprofen"
    suite = workspace.suite()

    async def main():
        names = ("openai/m", "openai/weak")
        return await asyncio.gather(*(suite.arun(request=RunRequest(name)) for name in names))

    assert [result.scores[0].score for result in asyncio.run(main())] == [1, 0]


def test_a_second_cancellation_ends_arun_and_leaves_no_task(held, workspace):
    async def main():
        task = asyncio.create_task(workspace.suite().arun(request=REQUEST))
        assert await asyncio.to_thread(held.asked.wait, WAIT)
        task.cancel()
        await asyncio.sleep(0.05)
        assert not task.done()
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task
        assert asyncio.all_tasks() == {asyncio.current_task()}

    asyncio.run(main())
    assert len(workspace.server.requests) == 1
