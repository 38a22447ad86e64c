"""Tells an image's format from its bytes. None of these formats can carry script."""

import hashlib
import re

MAX_BYTES = 5 * 1024 * 1024

# The extension that we serve a format under -> its media type, and how its files begin.
FORMATS = {
    "png": ("image/png", rb"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"),
    "jpg": ("image/jpeg", rb"\xff\xd8\xff"),
    "gif": ("image/gif", rb"GIF8[79]a"),
    "webp": ("image/webp", rb"RIFF....WEBPVP8[ LX]"),
    "avif": ("image/avif", rb"\0\0\0.ftyp(?:....){0,12}?avi[fs]"),
}


def name_for(content: bytes) -> str:
    """A file name that changes with the content, so that browsers may keep it for good."""
    for extension, (_, start) in FORMATS.items():
        if re.match(start, content, re.DOTALL):
            if not _whole(extension, content):
                raise ValueError("This image is cut short or damaged. Save it again.")
            return f"{hashlib.sha256(content).hexdigest()[:24]}.{extension}"
    raise ValueError("This file is not a PNG, JPEG, GIF, WebP or AVIF image.")


def media_type(name: str) -> str:
    return FORMATS[name.rpartition(".")[2]][0]


def _whole(extension: str, content: bytes) -> bool:
    """Whether the format's closing part is there. Cameras append data of their own after it."""
    match extension:
        case "png":
            return b"IEND\xaeB`\x82" in content
        case "jpg":
            return b"\xff\xd9" in content[_jpeg_picture(content) :]
        case "gif":
            return _whole_gif(content)
        case "webp":
            return int.from_bytes(content[4:8], "little") + 8 <= len(content)
    return _whole_avif(content)


def _jpeg_picture(content: bytes) -> int:
    """Where the leading segments end. They may hold a thumbnail, with a closing part of its own."""
    at = 2
    while re.fullmatch(rb"\xff[\xe0-\xef]", content[at : at + 2]):
        at += 2 + int.from_bytes(content[at + 2 : at + 4])
    return at


def _whole_gif(content: bytes) -> bool:
    """Walks the blocks, because the two bytes that close a GIF also turn up by chance."""

    def palette(flags: int) -> int:
        return 6 << (flags & 7) if flags & 128 else 0

    try:
        at = 13 + palette(content[10])
        while at != len(content) and content[at] in b",!":  # a frame, or an extension
            at += 11 + palette(content[at + 9]) if content[at] == ord(",") else 2
            while content[at]:
                at += 1 + content[at]
            at += 1
    except IndexError:
        return False
    return content[at : at + 1] == b";"


def _whole_avif(content: bytes) -> bool:
    """Whether the box that holds the picture is as long as it says."""
    at = 0
    while at + 8 <= len(content):
        size = int.from_bytes(content[at : at + 4]) or len(content) - at  # 0: to the end
        if size == 1:
            size = int.from_bytes(content[at + 8 : at + 16])
        if content[at + 4 : at + 8] == b"mdat":
            return at + size <= len(content)
        at += max(size, 8)
    return False
