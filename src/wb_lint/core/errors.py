"""The two expected ways of not reaching a verdict."""


class UsageError(Exception):
    """The job cannot be done as asked. The message is for the user, and the exit code is 2."""


class NotRun(Exception):
    """A fact cannot be known. Each rule that needs it ends as NOT_RUN, with this reason."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
