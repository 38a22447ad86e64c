import io
import tempfile
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from clearfield.web.limits import Limit
from clearfield.web.sizes import MB
from games import solving
from games.models import Origin, Run
from games.play.notation import read_log
from games.replays import access, exports, imports, rawvf, rawvf_reader
from games.replays.boards import BadBoard
from games.replays.files import read_board, read_replay
from tests.games.replays import foreign
from tests.games.replays.foreign import clicks
from tests.games.replays.runs import BOARD, CLEAR, LOSS, finished
from tests.support.boards import layout
from tests.support.cases import case_path
from tests.support.games import Player
from tests.support.web import Html

SMALL = layout(BOARD)
WIN = clicks("l0,0 r2,4 m1,4 l3,0 l3,1 l3,2 l3,3 l3,4")
AVF = ["Cus_30x8_30mines.avf", "arbiter_beg.avf", "arbiter_exp.avf"]
RMV = ["beg.rmv", "int.rmv", "preflags.rmv"]
HEADER = "Width: 3\nHeight: 2\nMines: 1\nBoard:\n"


def real(name):
    return case_path(f"replays/{name}").read_bytes()


def replayed(board, log):
    for move, _ in read_log(log):
        board = board.move(*move)
    return board


def upload(player, data, name="game"):
    page = player.page("/import/")
    return player.submit("import-replay", page, replay=SimpleUploadedFile(name, data))


@pytest.mark.parametrize("name", [*AVF, "0.97_beta.mvf", *RMV, "long_custom.evf"])
def test_a_real_replay_has_the_result_3bv_and_time_that_ms_toollib_finds(name):
    ours = read_replay(real(name))

    theirs = solving.in_child(foreign.as_ms_toollib_reads, name[-3:], real(name), seconds=60)

    won = ours.game.phase == "won"
    assert (won, ours.game.bbbv(), ours.bbbv_done, ours.milliseconds) == theirs
    assert replayed(read_board(real(name)), ours.log) == ours.game


@pytest.mark.parametrize(("name", "clicked"), [("custom.rawvf", 24), ("nested-opening.rawvf", 35)])
def test_a_real_rawvf_replay_is_won_as_it_was_played(name, clicked):
    recording = read_replay(real(name))

    assert (recording.game.phase, recording.clicks) == ("won", clicked)


def test_careless_games_end_as_they_do_in_ms_toollib():
    games = solving.in_child(foreign.compare, range(200), seconds=120)

    for board, phase, (_, bbbv, solved, _), recordings in games:
        for ours in recordings:
            assert (ours.game.phase, ours.game.bbbv(), ours.bbbv_done) == (phase, bbbv, solved)
            assert replayed(board, ours.log) == ours.game
    assert {"won", "lost"} <= {phase for _, phase, _, _ in games}
    assert any(ours.bbbv_done > ours.game.bbbv_done() for *_, (ours, _) in games)


@pytest.mark.parametrize(
    ("header", "events", "view"),
    [
        ("Marks: On\n", "l0,0 r3,0 r3,0 r3,0 r3,1 r3,1 l3,1", "#3###"),
        ("Marks: Off\n", "l0,0 r3,0 r3,0 r3,0", "F####"),
        ("SuperClick: On\n", "l0,0 r2,4 l1,4 r2,2 l2,3", "##221"),
    ],
)
def test_the_header_says_how_the_buttons_work(header, events, view):
    text = foreign.rawvf(SMALL, clicks(events), header)

    assert rawvf_reader.read(text).game.view()[3] == view


def test_a_flood_that_went_through_a_flag_does_so_in_the_replay():
    text = foreign.rawvf(SMALL, clicks("r0,1 l0,0")) + "number0 1 1\nnumber0 2 1\n"

    assert rawvf_reader.read(text).game.view()[:2] == ["00000", "23221"]


@pytest.mark.django_db
@pytest.mark.parametrize("moves", [CLEAR, LOSS, "o0,0 f2,0"])
def test_our_own_export_comes_back_as_the_same_game(moves):
    run = finished(moves)

    recording = rawvf_reader.read(rawvf.write(run.board(), run.log(), {}))

    assert recording.game == replayed(run.board(), run.moves)
    assert recording.milliseconds == run.milliseconds


@pytest.mark.parametrize(
    "data",
    [
        f"{HEADER}*00\n000\n0.000 start".encode(),
        f"Player: Ťuk\n{HEADER}*00\n000\nEvents:\n".encode("cp1250"),
        f"Player: 双击\0\n{HEADER}*00\n000\n".encode("gbk"),
        f"{HEADER}*00\n000\n0,00 lc 1 1 (8 8)".lower().replace("\n", "\r\n").encode("utf-16"),
    ],
)
def test_a_rawvf_board_loads_whoever_wrote_it(data):
    assert read_board(data) == layout("*.. ...")


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("*00\nEvents:", "“Height: 2”, but its board has “Height: 1”"),
        ("*00\n000\n000\n0.000 start", "“Height: 2”, but its board has “Height: 3”"),
        ("000\n000\nEvents:", "“Mines: 1”, but its board has “Mines: 0”"),
        ("*0\n00\nEvents:", "“Width: 3”, but its board has “Width: 2”"),
        ("*00\n00", "is cut short"),
    ],
)
def test_a_rawvf_board_must_agree_with_its_header(board, cause):
    with pytest.raises(BadBoard, match=cause):
        read_board((HEADER + board).encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (foreign.rawvf(SMALL, WIN)[:-5], "cut short"),
        (foreign.rawvf(SMALL, WIN)[:-14], "cut short"),
        (foreign.rawvf(SMALL, WIN[:-1], "Status: won\n"), "cut short"),
        (foreign.rawvf(SMALL, WIN[:-1], "Time: 30.1\n"), "cut short"),
        (foreign.rawvf(SMALL, WIN, "Status: loss\n"), "but its moves win it"),
        (foreign.rawvf(SMALL, WIN).replace("(8 8)", "(a b)"), "damaged at line 10"),
        (foreign.rawvf(SMALL, clicks("r0,0")), "no move that uncovers"),
        (foreign.rawvf(SMALL, clicks("l0,0" + " r3,3" * 1000)), "more than 1,000 moves"),
    ],
    ids=range(8),
)
def test_damaged_rawvf_events_are_refused_with_the_cause(text, cause):
    with pytest.raises(BadBoard, match=cause):
        rawvf_reader.read(text)


@pytest.mark.parametrize(
    "event", ["3.07 ll 7 5 (99 67)", "3.07 7 5 (99 67)", "3.o7 lr 7 5 (99 67)", "3.07 lrr (99 67)"]
)
def test_a_win_with_one_changed_event_is_refused_by_its_line(event):
    lines = real("custom.rawvf").decode().splitlines()
    at = max(n for n, line in enumerate(lines) if " lr " in line)
    lines[at] = event

    with pytest.raises(BadBoard, match=f"damaged at line {at + 1}\\."):
        rawvf_reader.read("\n".join(lines))


@pytest.mark.parametrize("name", RMV)
@pytest.mark.parametrize("letters", ["ül".encode("cp1252"), "雷".encode("gbk")])
def test_an_rmv_replay_loads_whatever_the_code_page_of_its_players_name(name, letters):
    data = real(name)
    player = solving.in_child(foreign.player_of_rmv, data, seconds=60).encode()
    renamed = data.replace(player, letters + player[2:])

    assert renamed != data
    assert read_replay(renamed) == read_replay(data)


@pytest.mark.parametrize("name", ["arbiter_beg.avf", "0.97_beta.mvf", "int.rmv", "long_custom.evf"])
@pytest.mark.parametrize("length", [6, 40, 5000])
def test_a_cut_replay_is_called_cut_short(name, length):
    with pytest.raises(BadBoard, match=f"The {name[-3:].upper()} file is cut short"):
        read_replay(real(name)[:length], name)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("0.97_beta.mvf", "runs backwards"), ("long_custom.evf", "do not lead to its result")],
)
def test_a_win_with_scattered_damage_is_not_taken_for_another_game(name, cause):
    data, rng = bytearray(real(name)), Random(1)
    for _ in range(20):
        data[rng.randrange(len(data))] ^= 255

    with pytest.raises(BadBoard, match=f"damaged.*{cause}"):
        read_replay(bytes(data), name)


def test_a_file_that_aborts_its_reader_leaves_nothing_behind(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))

    with pytest.raises(BadBoard, match="cut short"):
        read_replay(foreign.evf(SMALL, WIN)[:-9])

    assert not list(tmp_path.iterdir())


@pytest.mark.django_db
def test_a_long_export_is_streamed_and_is_the_same_text(client, monkeypatch):
    address = finished(CLEAR).get_absolute_url() + "replay.rawvf"
    whole = client.get(address).content
    monkeypatch.setattr(access, "LONG_LOG", 3)
    monkeypatch.setattr(exports, "CLICKS_A_PIECE", 3)

    pieces = list(client.get(address).streaming_content)

    assert (b"".join(pieces), len(pieces)) == (whole, 4)


def test_a_board_is_read_by_its_content_even_under_a_replays_name():
    assert read_board(b"*..\n...", "board.avf") == layout("*.. ...")


def test_a_version_that_cannot_be_read_says_so():
    with pytest.raises(BadBoard, match="This version of MVF cannot be read"):
        read_board(real("2007_release_2.mvf"))


@pytest.mark.parametrize("kind", ["GIF", "BMP", "HEIF", "JPEG", "TIFF", "WEBP", "ICO"])
@pytest.mark.parametrize("read", [read_board, read_replay])
def test_a_picture_is_not_a_board_or_a_replay(kind, read):
    pytest.importorskip("pillow_heif").register_heif_opener()
    Image.new("RGB", (16, 16), "teal").save(picture := io.BytesIO(), kind)

    with pytest.raises(BadBoard, match=r"This is not a board or a replay.*MBF.*AVF"):
        read(picture.getvalue(), f"photo.{kind}")


@pytest.mark.parametrize("events", [200_000, 1_200_000])
def test_a_sound_file_with_too_many_events_is_not_called_damaged(events):
    idle = foreign.evf(SMALL, [(0, "mv", 0, 0)])[-9:-1]
    data = foreign.evf(SMALL, WIN)
    at = -1 - 8 * len(WIN)

    with pytest.raises(BadBoard, match=r"^The game in this EVF file is too long for the site"):
        read_replay(data[:at] + idle * events + data[at:])


@pytest.mark.django_db
class TestUpload:
    def test_it_leads_to_a_review_is_kept_once_and_leaves_the_game_alone(self, client):
        player = Player(client, SMALL)
        player.move("open", 0, 0)
        before = player.play

        first, second = (upload(player, foreign.evf(SMALL, WIN)) for _ in range(2))

        run = Run.objects.get(origin=Origin.UPLOAD)
        assert first.url == second.url == f"/runs/{run.id}/review/"
        assert (run.outcome, run.bbbv, run.milliseconds, run.clicks) == ("won", 7, 700, 8)
        assert "Uploaded by" in client.get(run.get_absolute_url()).text
        assert player.play == before

    def test_it_counts_in_no_table_or_statistic(self, client):
        player = Player(client)

        upload(player, real("arbiter_exp.avf"))

        run = Run.objects.get(level="expert", outcome="won")
        assert run.id not in client.get("/scores/?level=expert").text
        assert "100%" not in client.get("/my-games/").text

    def test_its_board_can_be_played_instead(self, client):
        player = Player(client)
        file = SimpleUploadedFile("b", foreign.evf(SMALL, WIN))

        player.submit("import-board", player.page("/import/"), board=file)

        assert player.play.game == SMALL

    def test_ten_megabytes_load_and_more_get_the_form_with_a_message(self, client):
        data = foreign.rawvf(SMALL, WIN).encode()
        idle = b"0.000 mv (100 100)\n" * (10 * MB // 19 - 100)
        full = data.replace(b"Events:\n", b"Events:\n" + idle).ljust(10 * MB)

        assert upload(Player(client), full).status_code == 302
        for larger in (full + b" ", full + bytes(MB)):
            text = upload(Player(client), larger).text
            assert "the limit is 10 MB" in text
            assert "import-replay" in Html(text).forms

    @pytest.mark.parametrize(
        ("data", "cause"),
        [
            (b"", "is empty"),
            (b"*..\n...", "a board but no moves"),
            (b"*..\n....\n....", "Line 1 has 3 squares, but line 2 has 4."),
            (b"Dear diary", "not a board or a replay"),
            (foreign.evf(SMALL, WIN)[:-9], "EVF file is cut short"),
        ],
        ids=range(5),
    )
    def test_a_refusal_shows_the_form_and_stores_nothing(self, client, data, cause):
        response = upload(Player(client), data)

        assert response.status_code == 400
        assert cause in response.text.split('role="alert"')[1].split("</p>")[0]
        assert not Run.objects.exists()

    def test_uploads_are_limited(self, client, monkeypatch):
        monkeypatch.setattr(imports, "UPLOADS", Limit("upload", 1, 600, "uploads"))

        answers = [upload(Player(client), b"x") for _ in range(2)]

        assert [answer.status_code for answer in answers] == [400, 429]
        assert "import-replay" in Html(answers[1].text).forms
