"""Counts in words, for the command, its reports and the pages."""

import re
from typing import SupportsInt


def counted(number: SupportsInt, plural: str) -> str:
    """Such as "2,000 entries" and "1 entry"."""
    singular = re.sub(r"s\b", "", re.sub(r"ies\b", "y", plural))
    return f"{int(number):,} {singular if number == 1 else plural}"
