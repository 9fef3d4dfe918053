"""The names that the Curate page and the tour still use."""

from pages.components.curate.entry_table import entry_table as entries
from pages.components.curate.entry_table import worked_example
from pages.components.curate.suspect_lists import suspect_lists as suspects

__all__ = ["entries", "suspects", "worked_example"]
