"""The files in images/ are 7 by 5 pixels, drawn with Pillow."""

from pathlib import Path

import pytest

from devlog import images

SAMPLES = Path(__file__).parent / "images"
EACH = pytest.mark.parametrize("path", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)


@EACH
def test_a_file_is_known_by_its_bytes_even_with_more_after_its_end(path):
    for content in (path.read_bytes(), path.read_bytes() + b"A camera's own data"):
        assert images.name_for(content).endswith(path.suffix)


@EACH
def test_a_file_cut_short_anywhere_is_refused(path):
    content = path.read_bytes()

    for length in range(len(content)):
        with pytest.raises(ValueError, match=r"cut short|not a PNG"):
            images.name_for(content[:length])


def test_an_avif_may_name_its_format_among_its_other_brands_but_a_heic_is_no_avif():
    content = (SAMPLES / "still.avif").read_bytes()

    assert images.name_for(content.replace(b"ftypavif", b"ftypmif1")).endswith(".avif")
    with pytest.raises(ValueError, match="not a PNG"):
        images.name_for(content.replace(b"avif", b"heic"))
