"""What a workspace keeps on disk: the database, the logs, the catalogue and the cache."""
