class OtysError(Exception):
    """The base of this package's errors."""


class Refused(OtysError, ValueError):
    """A request that the engine refused. It changed nothing."""

    def __init__(self, message: str, reason: str) -> None:
        super().__init__(message, reason)
        self.message: str = message
        self.reason: str = reason
        """A code that never changes, such as `BAD_RECORD` or `KEY_FIRST`."""

    def __str__(self) -> str:
        return self.message


class IllegalMove(Refused):
    """A move that the rules do not allow now."""


class EngineStopped(OtysError, RuntimeError):
    """The binary could not start, has ended, or was closed."""
