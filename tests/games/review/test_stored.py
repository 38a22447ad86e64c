import json

import pytest

from games import solving
from games.review import coaching, judging, saved_reviews
from games.review.findings import VERSION, Findings
from games.review.models import Loss, Review
from tests.games.replays.runs import PLAYER, finished
from tests.games.review.test_pages import PATTERN, page_of, verdicts

pytestmark = pytest.mark.django_db

# The form in which 1.1.0 stored a review.
IN_ENGLISH = {
    "certain": 0,
    "wrong_flags": 0,
    "complete": True,
    "moments": [
        {
            "step": 2,
            "kind": "needless-guess",
            "text": "A sentence of the old solver.",
            "square": [0, 0],
            "marks": {"number": [[2, 0], [2, 1]], "safe": [[1, 1]]},
            "pattern": "1-2-1",
            "chance": 0.25,
            "best_chance": 0.0,
            "chord": False,
            "hit": True,
            "waited": 0,
        }
    ],
}


def strings(data):
    if isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from strings(each)
    elif isinstance(data, str):
        yield data


def test_a_stored_review_has_a_version_and_no_sentence(client):
    page_of(client, finished("o4,0 o0,6 f4,5 c4,4", PATTERN, gap=4000))

    stored = Review.objects.get().findings

    assert (stored["version"], len(stored["moments"]) > 2) == (VERSION, True)
    assert [text for text in strings(stored) if " " in text] == []


@pytest.mark.parametrize("moves", ["o4,0 o0,6 f4,5 c4,4", "o4,0 o1,1 o0,6 o0,0", "o4,0"])
def test_findings_come_back_whole(moves):
    run = finished(moves, PATTERN, gap=4000)
    findings = judging.review(run.board(), run.moves, 0, 1)

    assert Findings.load(json.loads(json.dumps(findings.dump()))) == findings


def test_a_review_of_an_earlier_version_is_worked_out_again(client):
    run = finished("o4,0 o0,0", PATTERN)
    Review.objects.create(run=run, findings=IN_ENGLISH)

    response = page_of(client, run)

    assert verdicts(response) == [(2, "needless-guess")]
    assert "the old solver" not in response.text
    assert Review.objects.get().findings["version"] == VERSION


def test_while_the_site_is_busy_a_review_of_an_earlier_version_opens_as_it_was(client, monkeypatch):
    def busy(run):
        raise solving.Busy

    run = finished("o4,0 o0,0", PATTERN)
    Review.objects.create(run=run, findings=IN_ENGLISH)
    monkeypatch.setattr(saved_reviews, "work_out", busy)

    response = page_of(client, run)

    assert "A sentence of the old solver." in response.text
    assert 'data-mark="safe"' in response.text
    assert Review.objects.get().findings == IN_ENGLISH


def test_a_loss_of_an_earlier_version_is_judged_again():
    Loss.objects.create(run=finished("o4,0 o1,0", PATTERN), cause="unlucky")

    coaching.coaching_for(PLAYER)

    assert list(Loss.objects.values_list("cause", "version")) == [("provable-mine", VERSION)]
