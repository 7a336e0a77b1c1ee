"""Opens an address that holds a secret in the user's browser."""

import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread


@contextmanager
def opened(url: str) -> Iterator[None]:
    """Lead the browser there by a private file, since all users can read its command line."""
    with TemporaryDirectory(prefix="clinsuite-") as folder:
        page = Path(folder, "open.html")
        page.write_text(f'<meta http-equiv="refresh" content="0; url={escape(url)}">', "utf-8")
        # A browser in the terminal would keep this call waiting.
        Thread(target=webbrowser.open, args=(page.as_uri(),), daemon=True).start()
        yield
