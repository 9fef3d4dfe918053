"""The two papers' tables, rebuilt from the workspace's data. Start with `running.reproduce`."""
