"""Gives `Suite` the method that serves its pages."""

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
