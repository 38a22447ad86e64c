"""Makes images fit to publish: upright, of a size for the web, and with no metadata.

None of the formats that we serve can carry script.
"""

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import pillow_heif
from PIL import ExifTags, Image, ImageSequence, UnidentifiedImageError

MAX_BYTES = 25 * 1024 * 1024
MAX_PIXELS = 64_000_000  # held in memory at once
# These decoders hold several copies of a picture. Each limit keeps one under about 500 MB.
MAX_PIXELS_BY_FORMAT = {"WEBP": 25_000_000, "AVIF": 25_000_000, "HEIF": 52_000_000}
MAX_JPEG_SAMPLES = 200_000_000  # of one in several scans, which cannot be decoded small
MAX_ANIMATION_PIXELS = 300_000_000  # in all frames together
MAX_FRAME_PIXELS = 9_000_000
MAX_SIDE = 100_000
MAX_FRAMES = 10_000
# For an animation that must be written again: in all its frames, and in one.
MAX_REWRITTEN = {"GIF": (128_000_000, MAX_FRAME_PIXELS), "AVIF": (40_000_000, 1_000_000)}
MAX_REWRITTEN_OTHERS = (40_000_000, 4_000_000)
MAX_STORED_REWRITTEN = 300_000_000  # more could take all the memory, and stop an upgrade
LONGEST_SIDE = 2000
STRIP_PIXELS = 1_000_000
LIGHT_BYTES = 1024 * 1024  # a heavier still is compressed again

# The extension that we serve a format under -> its media type, and Pillow's name for it.
FORMATS = {
    "png": ("image/png", "PNG"),
    "jpg": ("image/jpeg", "JPEG"),
    "gif": ("image/gif", "GIF"),
    "webp": ("image/webp", "WEBP"),
    "avif": ("image/avif", "AVIF"),
}

_SERVED = [name for _, name in FORMATS.values()]
# MPO is a JPEG with further pictures after it, as many phones write.
_EXTENSIONS = {name: key for key, (_, name) in FORMATS.items()} | {"MPO": "jpg", "HEIF": "jpg"}
# What Pillow may report of a file that says only how to draw it.
_DRAWING_FACTS = re.compile(
    "jfif.*|adobe.*|progressi.*|dpi|aspect|gamma|chromaticity|srgb|icc_profile|interlace|version"
    "|transparency|background|loop|duration|timestamp|extension|bbox|blend|disposal|default_image"
)
_DRAWING_SEGMENTS = (b"JFIF\0", b"ICC_PROFILE\0", b"Adobe")  # of a JPEG
_METADATA_SIGNS = re.compile(b"Exif|eXIf|EXIF|xmpmeta|XMP Data|Raw profile type")
# By EXIF orientation. `ImageOps.exif_transpose` also rewrites the tags, and fails on odd ones.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SMOOTH = Image.Resampling.LANCZOS
_DAMAGED = "This image is cut short or damaged. Save it again."
_TOO_LARGE = "This image has too many pixels. Scale it down, or shorten the animation."
_TOO_HEAVY = "This image, or a note in it, is too large to read. Export a smaller copy."

pillow_heif.register_heif_opener()


@dataclass(frozen=True)
class Picture:
    content: bytes
    width: int
    height: int


def name_for(content: bytes) -> str:
    """A file name that changes with the content, so that browsers may keep it for good."""
    with _opened(content, _SERVED, limited=False) as image:
        return f"{hashlib.sha256(content).hexdigest()[:24]}.{_EXTENSIONS[str(image.format)]}"


def media_type(name: str) -> str:
    return FORMATS[name.rpartition(".")[2]][0]


def for_the_web(content: bytes) -> Picture:
    """An upload as it will be published. Raises ValueError with a sentence for the owner."""
    with _opened(content, [*_SERVED, "HEIF"], small=True) as image:
        if _is_animated(image):
            return _clean(image, content)
        fits = _fitted(image) == image.size
        if fits and len(content) <= LIGHT_BYTES and _is_bare(image, content):
            return Picture(content, *image.size)
        still = _upright(image, _fitted(image))
        kind = FORMATS[_EXTENSIONS[str(image.format)]][1]
    del image  # with its decoder's copies, since encoding needs room too
    picture = _encode(still, "PNG" if kind == "JPEG" and still.has_transparency_data else kind)
    if len(picture.content) > LIGHT_BYTES and kind in ("PNG", "GIF"):
        return _encode(still, "WEBP")
    return picture


def without_metadata(content: bytes) -> Picture:
    """An image that already has an address: upright and clean, in the same format and size.

    The limits of an upload do not apply, since an earlier release may have taken it without them.
    """
    with _opened(content, _SERVED, limited=False) as image:
        return _clean(image, content, limited=False)


def may_hold_metadata(content: bytes) -> bool:
    """A rough test, for a file that Pillow cannot read."""
    return bool(_METADATA_SIGNS.search(content))


class _File(BytesIO):
    """Notes a read past the end, which Pillow forgives in a GIF."""

    ran_out = False

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self.ran_out |= bool(size) and not data
        return data


@contextmanager
def _opened(
    content: bytes, formats: list[str], small: bool = False, limited: bool = True
) -> Iterator[Image.Image]:
    """The image, checked to be whole. With `small`, a JPEG is decoded as small as will do."""
    try:
        image = Image.open(file := _File(content), formats=formats)
        if image.format in ("JPEG", "MPO"):
            whole = image.size
            if limited and _samples_held(image, content) > MAX_JPEG_SAMPLES:
                raise Image.DecompressionBombError
            if small:
                image.draft(None, _fitted(image))
            if image.size != whole:
                image.info["decoded small"] = True  # so the file cannot be served as it is
        frames = getattr(image, "n_frames", 1) if _is_animated(image) else 1
        if limited:
            _check_size(image, frames)
        # The last frame, to know that it is there, and then the first.
        for frame in reversed(range(frames)[:: max(frames - 1, 1)]):
            image.seek(frame)
            image.load()
        if image.format == "GIF" and file.ran_out:
            raise EOFError
        if image.format == "PNG" and b"IEND\xaeB`\x82" not in content:
            raise EOFError
        yield image
    except UnidentifiedImageError:
        raise ValueError(
            "This file is not a PNG, JPEG, GIF, WebP or AVIF image, nor a HEIC photo."
        ) from None
    except (Image.DecompressionBombError, MemoryError):
        raise ValueError(_TOO_LARGE) from None
    except Exception as error:  # Pillow's decoders share no kind of error.
        if re.search("too large|too much memory|limit", str(error), re.IGNORECASE):
            raise ValueError(_TOO_HEAVY) from error
        raise ValueError(_DAMAGED) from error


def _check_size(image: Image.Image, frames: int) -> None:
    pixels = image.width * image.height
    most = MAX_PIXELS_BY_FORMAT.get(str(image.format), MAX_PIXELS)
    if max(image.size) > MAX_SIDE or pixels > (most if frames == 1 else MAX_FRAME_PIXELS):
        raise Image.DecompressionBombError
    if frames > MAX_FRAMES or pixels * frames > MAX_ANIMATION_PIXELS:
        raise Image.DecompressionBombError


def _samples_held(image: Image.Image, content: bytes) -> int:
    """A JPEG's decoder holds every sample until the last scan, unless there is only one."""
    layers = [across * down for _, across, down, _ in getattr(image, "layer", ())]
    # A scan's header gives its length and then how many colours it holds.
    one_scan = b"\xff\xda\0" + bytes([6 + 2 * len(layers), len(layers)])
    if "progressive" not in image.info and one_scan in content:
        return 0
    return int(image.width * image.height * sum(layers) // max(layers))


def _fitted(image: Image.Image) -> tuple[int, int]:
    """Its size for the web, before it is turned upright."""
    sideways = image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
    width, height = image.size[::-1] if sideways else image.size
    # A long screenshot must stay wide enough to read.
    tallest = LONGEST_SIDE * (4 if height > 3 * width else 1)
    scale = min(1, LONGEST_SIDE / width, tallest / height)
    return max(1, round(image.width * scale)), max(1, round(image.height * scale))


def _is_animated(image: Image.Image) -> bool:
    return image.format not in ("MPO", "HEIF") and getattr(image, "n_frames", 1) > 1


def _is_bare(image: Image.Image, content: bytes) -> bool:
    """Whether the file holds the picture and nothing else, so that it can be served as it is."""
    if may_hold_metadata(content) or getattr(image, "private_chunks", None):
        return False
    if not all(_DRAWING_FACTS.fullmatch(str(key)) for key in image.info):
        return False
    # Phones append more after a picture's end, such as a film with a location of its own.
    match image.format:
        case "JPEG":
            segments = (data for _, data in getattr(image, "applist", ()))
            ends = content.find(b"\xff\xd9") == len(content) - 2
            return ends and all(data.startswith(_DRAWING_SEGMENTS) for data in segments)
        case "PNG":
            return content.endswith(b"IEND\xaeB`\x82")
        case "GIF":
            return content.endswith(b"\0;")
        case "WEBP":
            return int.from_bytes(content[4:8], "little") + 8 == len(content)
    return False  # Pillow does not say what else an AVIF or a HEIC holds.


def _clean(image: Image.Image, content: bytes, limited: bool = True) -> Picture:
    if _is_bare(image, content):
        return Picture(content, *image.size)
    kind = FORMATS[_EXTENSIONS[str(image.format)]][1]
    if not _is_animated(image):
        return _encode(_upright(image), kind)
    loop = {"loop": image.info["loop"]} if "loop" in image.info else {}
    pixels = image.width * image.height
    in_all, in_one = MAX_REWRITTEN.get(kind, MAX_REWRITTEN_OTHERS)
    if not limited:
        in_all = in_one = MAX_STORED_REWRITTEN * (4 if kind == "GIF" else 1)  # a byte to a pixel
    if pixels > in_one or pixels * getattr(image, "n_frames", 1) > in_all:
        raise Image.DecompressionBombError
    durations = []

    def each_frame() -> Iterator[Image.Image]:
        for frame in ImageSequence.Iterator(image):
            upright = _upright(frame).convert("RGBA")
            durations.append(frame.info.get("duration", 0))
            yield upright

    first = next(frames := each_frame())
    # Only GIF's writer takes frames one by one. Each is whole, so it must clear the one before.
    rest = (
        {"append_images": frames, "disposal": 2} if kind == "GIF" else {"append_images": [*frames]}
    )
    return _encode(first, kind, save_all=True, duration=durations, **rest, **loop)


def _upright(image: Image.Image, size: tuple[int, int] | None = None) -> Image.Image:
    """The pixels as they are meant to be seen, with their colour profile and nothing more."""
    turn = _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA", "P") else None
    width, height = size or image.size
    plain = Image.new("RGBA" if image.has_transparency_data else "RGB", (width, image.height))
    # In strips, so that there is never a second copy at the full size.
    rows = max(1, STRIP_PIXELS // image.width)
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        if strip.mode == "I;16":
            strip = strip.point(lambda grey: grey / 256)
        plain.paste(strip.convert(plain.mode).resize((width, strip.height), _SMOOTH), (0, top))
    if height != image.height:
        narrow, plain = plain, Image.new(plain.mode, (width, height))
        for left in range(0, width, 64):
            strip = narrow.crop((left, 0, min(left + 64, width), narrow.height))
            plain.paste(strip.resize((strip.width, height), _SMOOTH), (left, 0))
        del narrow
    plain = plain if turn is None else plain.transpose(turn)
    plain.info = {"icc_profile": profile} if profile else {}
    return plain


def _encode(image: Image.Image, kind: str, **options: Any) -> Picture:
    profile = image.info.get("icc_profile")
    image.save(file := BytesIO(), kind, quality=85, icc_profile=profile, exif=b"", **options)
    return Picture(file.getvalue(), *image.size)
