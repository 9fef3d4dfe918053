"""Where a user's work is kept, shared by the app, the command line and Python."""

from norlex_core.workspace.workspace import Workspace

__all__ = ["Workspace"]
