from clearfield.identity.packing import PackedJSON

DATA = {"visitor": "ab" * 16, "game": {"origin": "fresh", "format": 1, "note": "地雷"}}


def test_plain_and_packed_sessions_both_open():
    packed = bytes.fromhex(
        "0143f67162127e881422189e47726d5e3e302aad94624a4dcd8d0d624a2dcdd2cc956a6b01"
    )

    assert PackedJSON().loads(packed) == DATA
    assert PackedJSON().loads(b'{"visitor":"ab"}') == {"visitor": "ab"}
    assert PackedJSON().loads(PackedJSON().dumps(DATA)) == DATA
