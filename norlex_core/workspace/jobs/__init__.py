"""Long work in other processes, on this machine or on a Dask cluster."""

from norlex_core.workspace.jobs.jobs import Job, Jobs, State
