"""A view's own limit on the size of a request."""

from io import BytesIO

import pytest
from django.http import HttpResponse
from django.test import Client
from django.urls import path
from django.views.decorators.http import require_POST

from clearfield import urls
from clearfield.web.sizes import MB, request_limit


def form_again(request, message, shelf):
    return HttpResponse(f"{shelf} {len(request.POST) + len(request.FILES)} {message}")


@require_POST
@request_limit(MB, form_again)
def upload(request, shelf):
    return HttpResponse(str(request.FILES["file"].size))


urlpatterns = [path("upload/<shelf>/", upload), *urls.urlpatterns]


@pytest.fixture(autouse=True)
def these_urls(settings):
    settings.ROOT_URLCONF = __name__


def send(client, size, address="/upload/top/", **options):
    return client.post(address, {"file": BytesIO(bytes(size)), "note": "Hello"}, **options)


def test_a_file_of_the_stated_size_reaches_the_view(client):
    assert send(client, MB).text == str(MB)


def test_a_larger_one_gets_the_views_own_form_and_is_not_parsed():
    answer = send(Client(enforce_csrf_checks=True), 2 * MB)

    assert answer.status_code == 413
    assert answer.text == "top 0 That file is too large: the limit is 1 MB."


def test_htmx_gets_the_sentence_alone(client):
    answer = send(client, 2 * MB, headers={"HX-Request": "true"})

    assert (answer.status_code, answer.text) == (413, "That file is too large: the limit is 1 MB.")


def test_other_views_keep_the_usual_limits(client, db):
    assert "limit is 256 KB" in send(client, MB, "/play/new/").text
    assert send(client, MB, "/admin/login/").status_code == 200
    assert "limit is 10 MB" in send(client, 10 * MB, "/admin/login/").text


def test_only_staff_may_send_the_admin_a_long_text(client, admin_client):
    form = {"username": '"' * MB}

    assert "limit is 256 KB" in client.post("/admin/login/", form).text
    assert admin_client.post("/admin/login/", form).status_code == 200


def test_only_a_form_with_files_may_be_large(client):
    answer = client.post(
        "/upload/top/", "a=" + "%22" * 100_000, "application/x-www-form-urlencoded"
    )

    assert (answer.status_code, "limit is 256 KB" in answer.text) == (413, True)
