"""How a session's data becomes bytes: JSON, deflated against the words that every game has.

Sessions are most of a site's database, and each is too short for zlib to learn those words from.
"""

import json
import zlib
from typing import Any

__all__ = ["PackedJSON"]

_PACKED = b"\x01"  # JSON starts with "{"
# Stored sessions cannot be read without these very bytes. A change needs a new first byte.
_WORDS = (
    b'"choice":{"level":"intermediate","rows":20,"cols":20,"mines":70,"no_guess":false,"hard":'
    b'false},"begun_by":"","clicks":"milliseconds":"level":["expert",16,30,99],{"visitor":"","game"'
    b':{"id":"","first":true,"origin":"fresh","rev":1,"receipts":{"":1},"banked":0,"clicks":1,'
    b'"recent":"o4,4@0 ","started":1,"format":1,"level":["beginner",9,9,10],"board":["","=","",""],'
    b'"opening":[4,4],"proved":"","epoch":["",1'
)
_RAW = -15  # no header and no checksum, since the session is signed


class PackedJSON:
    """A `SESSION_SERIALIZER`. It also reads the plain JSON of release 1.0.0."""

    def dumps(self, data: Any) -> bytes:
        text = json.dumps(data, separators=(",", ":")).encode()
        if not data:
            return text
        # A large board is packed at every move, so there speed counts for more than size.
        level = zlib.Z_BEST_SPEED if len(text) > 1000 else zlib.Z_DEFAULT_COMPRESSION
        packer = zlib.compressobj(level, wbits=_RAW, memLevel=4, zdict=_WORDS)
        return _PACKED + packer.compress(text) + packer.flush()

    def loads(self, data: bytes) -> Any:
        if data.startswith(_PACKED):
            data = zlib.decompressobj(_RAW, _WORDS).decompress(data[1:])
        return json.loads(data)
