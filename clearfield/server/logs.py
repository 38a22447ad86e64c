"""Keeps what visitors sent out of the logs."""

import logging
import traceback

from django.db import InterfaceError, InternalError, OperationalError

logger = logging.getLogger(__name__)

DATABASE_FAILURES = (InterfaceError, InternalError, OperationalError)

# An exception's message can quote anything: a comment, a row, a session key. These kinds name
# only code and files.
_HARMLESS = (AttributeError, ImportError, NameError, OSError, TypeError)
_LONGEST_REFUSAL = 300


def log_database_failure(error: BaseException) -> None:
    # Further lines may quote a row.
    logger.error("The database failed: %s", str(error).partition("\n")[0])


class DiscreetFormatter(logging.Formatter):
    """Tracebacks with every frame and the kind of error, but without its message."""

    def format(self, record: logging.LogRecord) -> str:
        record = logging.makeLogRecord(record.__dict__ | {"exc_text": None})
        if getattr(record, "status_code", 500) < 500:
            # A visitor's mistake must not look like a fault of the site, or fill its log.
            record.msg, record.args = record.getMessage()[:_LONGEST_REFUSAL], ()
            record.levelname, record.exc_info = "WARNING", None
        if record.exc_info and record.exc_info[1]:
            record.exc_text = _describe(record.exc_info[1], set())
        first, *rest = record.getMessage().split("\n")
        if frames := [line for line in rest if line.startswith('  File "')]:
            # Granian writes tracebacks into the message itself.
            record.msg, record.args = "\n".join([first, *frames]), ()
        return super().format(record)


def _describe(error: BaseException, seen: set[int]) -> str:
    seen.add(id(error))
    cause = error.__cause__ or error.__context__
    before = f"{_describe(cause, seen)}\nwhich led to:\n" if cause and id(cause) not in seen else ""
    frames = "".join(traceback.format_tb(error.__traceback__))
    detail = f": {error}" if isinstance(error, _HARMLESS) else ""
    return f"{before}Traceback (most recent call last):\n{frames}{type(error).__name__}{detail}"
