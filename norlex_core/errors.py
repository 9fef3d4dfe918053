"""The one exception that users are meant to see."""


class NorLexError(Exception):
    """A mistake that the user can put right. The message names the cause, and is shown as is."""
