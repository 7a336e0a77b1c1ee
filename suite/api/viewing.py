"""Gives `Suite` the method that serves its pages."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from clinsuite.api.base import Base
from clinsuite.catalog.arguments import checked

if TYPE_CHECKING:
    from clinsuite.reports.viewer.server import View


class Viewing(Base):
    @checked
    def view(self, *, port: int = 0, lang: str | None = None) -> "View":
        """Serve the store's pages on 127.0.0.1 until the view is closed. Port 0 picks one."""
        from clinsuite.reporting.viewing import view
        from clinsuite.reviewing.routes import REVIEW

        return view(self._settings, port, self._report_lang(lang), [REVIEW])

    @staticmethod
    @contextmanager
    @checked
    def view_example(*, port: int = 0, lang: str | None = None) -> Iterator["View"]:
        """Serve a temporary copy of the shipped example results, within a `with` block."""
        from clinsuite.example.unpacking import example_settings
        from clinsuite.reporting.viewing import view
        from clinsuite.reviewing.routes import REVIEW

        lang = lang or "de"
        with example_settings(lang) as settings, view(settings, port, lang, [REVIEW]) as served:
            yield served
