"""The two kinds of error that are not a student's fault."""


class UserError(Exception):
    """Something that the person at the keyboard can put right; shown without a traceback."""


class SandboxError(Exception):
    """The machinery that runs student code failed. It never becomes a mark."""
