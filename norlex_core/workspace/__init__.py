"""Where a user's work is kept, shared by the app, the command line and Python."""

from norlex_core.workspace.store.catalogue import UNITS, Item, Kind
from norlex_core.workspace.store.history import Event, History
from norlex_core.workspace.store.lexicons import Removed
from norlex_core.workspace.store.names import check_new_name, free_name
from norlex_core.workspace.store.serialising import word_class_of
from norlex_core.workspace.workspace import Workspace

# The modules that join names to methods. Each is imported when it is asked for.
__all__ = [
    "adapting",
    "advice",
    "backups",
    "builtin",
    "bundles",
    "classifying",
    "downloads",
    "imports",
    "inducing",
    "maps",
    "scored_tables",
    "sweeps",
    "sweeps_tables",
    "training",
    "validating",
    "vector_scores",
    "versions",
]
