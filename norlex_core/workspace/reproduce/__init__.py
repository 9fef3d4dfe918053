"""The two papers' tables, rebuilt from the workspace's data. Start with `running.reproduce`."""

from norlex_core.workspace.reproduce.inputs import advice
from norlex_core.workspace.reproduce.results import Cell, Input, Report, Row, Table, Value
from norlex_core.workspace.reproduce.running import reproduce
