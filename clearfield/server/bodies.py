"""Keeps a request whose body arrives slowly from holding up the others."""

from collections.abc import Iterable
from io import BytesIO
from wsgiref.types import InputStream, StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.core.exceptions import BadRequest

from . import lanes

__all__: list[str] = []


def received_first(application: WSGIApplication) -> WSGIApplication:
    """A form is read before its request takes a place. An upload waits for each part outside it."""

    def receive(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        length = int(environ.get("CONTENT_LENGTH") or 0)
        if length > settings.MAX_REQUEST_BYTES:
            environ["wsgi.input"] = _Upload(environ["wsgi.input"], length)
        elif length:
            body = environ["wsgi.input"].read(length)
            if len(body) < length:  # the link was cut, and half a form must not be acted on
                start_response("400 Bad Request", [])
                return []
            environ["wsgi.input"] = BytesIO(body)
        return application(environ, start_response)

    return receive


class _Upload:
    def __init__(self, stream: InputStream, length: int) -> None:
        self.stream, self.readline, self.left = stream, stream.readline, length

    def read(self, size: int) -> bytes:
        with lanes.away():
            part = self.stream.read(size)
        if len(part) < min(size, self.left):
            # Django would take the fields that have come for the whole form.
            self.left = 0
            raise BadRequest("The link was cut during an upload.")
        self.left -= len(part)
        return part
