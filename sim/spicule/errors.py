"""The failures that end a command, each with its exit status."""


class SpiculeError(Exception):
    """A failure whose message is one line for the user."""

    exit_status: int


class InputError(SpiculeError):
    """Bad input or usage."""

    exit_status = 2


class ToolError(SpiculeError):
    """A tool, the simulator or the firmware failed, so there is no verdict."""

    exit_status = 3


class Stopped(SystemExit):
    """A signal ends the command."""
