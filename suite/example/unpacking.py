"""Unpacks the example store, and says what made it."""

import lzma
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from clinsuite.reports.letterhead import Letterhead
from clinsuite.reports.wording import Words
from clinsuite.settings import Settings

FOLDER = Path(__file__).parent
STORE_FILE = "results.sqlite.xz"
ORIGIN_FILE = "origin.toml"


class ExampleSettings(Settings):
    heading: Letterhead

    @property
    def letterhead(self) -> Letterhead:
        return self.heading


@contextmanager
def example_settings(lang: str) -> Iterator[Settings]:
    """Give the settings of a copy that only this user can read, and delete it afterwards."""
    heading = _heading(Words(lang).language)
    with TemporaryDirectory(prefix="clinsuite-example-") as folder:
        store = Path(folder, "results.sqlite")
        store.write_bytes(lzma.decompress((FOLDER / STORE_FILE).read_bytes()))
        yield ExampleSettings(store=store, heading=heading)


def _heading(lang: str) -> Letterhead:
    origin, messages = (
        tomllib.loads((FOLDER / name).read_text("utf-8")) for name in (ORIGIN_FILE, "messages.toml")
    )
    revisions = ", ".join(f"{model} @ {commit}" for model, commit in origin["revisions"].items())
    made = messages["made_by"][lang].format(command=origin["command"], revisions=revisions)
    return Letterhead(messages["title"][lang], made)
