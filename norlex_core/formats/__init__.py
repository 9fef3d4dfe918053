"""Readers and writers. Nothing here touches a workspace."""
