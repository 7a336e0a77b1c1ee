"""Defines `Suite`, whose methods stand in one module for each job.

A method imports its work when it is called, so that a command loads only what it needs.
"""

from clinsuite.api.authoring import Authoring
from clinsuite.api.contests import Contests
from clinsuite.api.importing import Importing
from clinsuite.api.keeping import Keeping
from clinsuite.api.reporting import Reporting
from clinsuite.api.reviewing import Reviewing
from clinsuite.api.running import Running
from clinsuite.api.viewing import Viewing


class Suite(Running, Reporting, Viewing, Authoring, Importing, Reviewing, Contests, Keeping):
    """Works on a catalogue and its store. What is not given comes from `suite.toml`."""
