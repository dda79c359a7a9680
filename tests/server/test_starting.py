import re
import shutil
import signal
import sqlite3
from contextlib import closing
from io import StringIO
from queue import Queue
from urllib.parse import urlsplit

import pytest
import segno
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlmodel import SQLModel
from starlette.testclient import TestClient
from websockets.exceptions import InvalidStatus

from app import serving
from app.live.templates import qr
from app.main import create_app
from app.reach.adapters import addresses
from app.serving import greet
from app.settings import Settings
from app.store import database, folder
from app.store.database import DATABASE, StoreError, engine_for, revision_of
from tests.running import HOST_KEY, PATIENCE, ROOT, Server, bearer, free_port
from tests.server.helpers import TRAILHAND, failure_of, refused

PUBLIC = "https://table.example"


def test_a_first_start_makes_a_key_and_a_link_that_works_once_and_keeps_no_secret(tmp_path):
    server = Server(tmp_path, host_key="")
    server.start((*TRAILHAND, "serve"))
    try:
        key = (server.data / "host-key.txt").read_text().strip()
        (link,) = re.findall(r"/host/[\w-]+", server.log)
        with server.browser() as host, server.browser() as late, server.browser() as phone:
            assert "Sign in" in late.get(link).text and not late.cookies  # a chat's preview
            assert "Try a gunfight" in host.post(link, follow_redirects=True).text
            assert late.post(link).status_code == 401
            assert "has been used" in late.get(link).text and not late.cookies
            assert host.get(link).status_code == 303
            assert late.post("/host", data={"key": key}).status_code == 303

            page = host.post("/campaigns/demo", follow_redirects=True)
            invite = re.search(r"/join/(\w+)", page.text)[1]
            phone.get(f"/join/{invite}")
            phone.post("/join", data={"invite": invite, "name": "Mara"})
            handed = host.post(f"{page.url.path}/seats/judge/link").text
            seat_link = re.search(r"/seat/([\w-]+)", handed)[1]
            phone.get(f"/seat/{seat_link}")
            cookies = (it.value for browser in (host, phone) for it in browser.cookies.jar)
            secrets = {key, invite, seat_link, *cookies}
        server.process.send_signal(signal.SIGINT)
        server.process.wait(PATIENCE)
    finally:
        server.__exit__()
    kept = [path for path in tmp_path.rglob("*") if path.is_file() and path.name != "host-key.txt"]
    assert len(secrets) == 6 and any(path.name.endswith("-auto.sqlite") for path in kept)
    assert not [(path, s) for path in kept for s in secrets if s.encode() in path.read_bytes()]
    assert not (server.data / "host-key.txt").stat().st_mode & 0o077


def test_in_a_container_the_greeting_asks_for_an_address_and_offers_none_of_its_own(
    campaigns, capsys
):
    settings = Settings(host="0.0.0.0", in_container=True, no_browser=True)
    serving.greet(settings, campaigns)
    said = capsys.readouterr().out
    assert "set\nTRAILHAND_PUBLIC_URL" in said and "/join" not in said
    assert addresses(settings) == []
    serving.greet(settings.model_copy(update={"public_url": PUBLIC}), campaigns)
    assert f"{PUBLIC}/join" in capsys.readouterr().out
    assert "TRAILHAND_IN_CONTAINER=1" in (ROOT / "Dockerfile").read_text()


def test_a_blank_host_key_file_gets_a_new_key(tmp_path):
    (tmp_path / "host-key.txt").write_text(" \n")
    key = folder.host_key(tmp_path)
    assert len(key) >= 32 and folder.host_key(tmp_path) == key


def test_a_host_key_file_that_is_not_text_gets_a_sentence(tmp_path):
    (tmp_path / "host-key.txt").write_text("secret", encoding="utf-16")
    with pytest.raises(StoreError, match="UTF-8"):
        folder.host_key(tmp_path)


def test_a_taken_port_gets_a_sentence(server, tmp_path):
    assert f"Port {server.port} is taken" in failure_of("serve", "--data", tmp_path, env=server.env)


def test_a_second_copy_on_the_folder_gets_a_sentence(server):
    assert "already running" in failure_of("serve", "--port", free_port(), env=server.env)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("port", "70000"),
        ("port", "eighty"),
        ("commands_per_second", "0"),
        ("backup_minutes", "inf"),
        ("public_url", "table.example"),
        ("public_url", "https://table.example/trail"),
        ("public_url", "https://judge@table.example"),
        ("public_url", "https://table.example:port"),
    ],
)
def test_a_bad_setting_gets_a_sentence(trailhand, server, monkeypatch, name, value):
    monkeypatch.setenv(f"TRAILHAND_{name.upper()}", value)
    said = trailhand("serve", "--host", "127.0.0.1", "--data", server.data, fails=True)
    assert said.startswith(f"The setting {name} is wrong") and "\n" not in said


def test_a_data_folder_that_cannot_be_used_gets_a_sentence(trailhand, tmp_path):
    def serve(data):
        options = ("--host", "127.0.0.1", "--port", free_port(), "--no-browser")
        return trailhand("serve", "--data", data, *options, fails=True)

    (tmp_path / DATABASE).write_text("Not a database. " * 100)
    assert "damaged" in serve(tmp_path)
    assert "A file is where a folder should be" in serve(tmp_path / DATABASE)
    assert (tmp_path / DATABASE).read_text() == "Not a database. " * 100


def test_the_public_url_is_in_every_link_and_code(elsewhere):
    judge, code = elsewhere.campaign(), StringIO()
    page, invite = judge.get(judge.page).text, f"{PUBLIC}/join/{judge.invite}"
    assert invite in page and qr(invite) in page
    with judge.screen(drawer="seats") as live:
        assert qr(invite) in "".join(live.frames())
    assert f"{PUBLIC}/seat/" in judge.post(f"{judge.page}/seats/judge/link").text
    segno.make_qr(f"{PUBLIC}/join").terminal(code, compact=True, border=2)
    assert f"{PUBLIC}/host/" in elsewhere.log and code.getvalue() in elsewhere.log


def test_the_public_url_is_an_origin_of_ours_only_where_it_is_set(server, elsewhere):
    for running, status in ((elsewhere, 303), (server, 403)):
        with running.browser(Origin=PUBLIC) as browser:
            assert browser.post("/host", data={"key": HOST_KEY}).status_code == status


@pytest.mark.parametrize(
    ("headers", "secure"),
    [({}, False), ({"X-Forwarded-Proto": "https"}, True), ({"Host": "table.example"}, True)],
)
def test_cookies_are_closed_to_scripts_and_other_sites(elsewhere, headers, secure):
    joining = {"invite": elsewhere.campaign().invite, "name": "Mara"}
    with elsewhere.browser(Origin=PUBLIC, **headers) as browser:
        for path, form in (("/host", {"key": HOST_KEY}), ("/join", joining)):
            flags = browser.post(path, data=form).headers["set-cookie"].lower().split("; ")
            assert {"httponly", "samesite=lax", "path=/"} <= set(flags)
            assert ("secure" in flags) is secure


@pytest.mark.parametrize("origin", [None, "null", "http://other.example", "http://127.0.0.1:1"])
def test_a_cookie_does_nothing_for_another_site(server, judge, origin):
    cookie = {"Cookie": f"trailhand-seat-{judge.campaign}={judge.token}"}
    foreign = cookie | ({"Origin": origin} if origin else {})
    ours, said = cookie | {"Origin": server.url}, {"type": "say", "text": "Hi"}
    refused(server.http.post(f"{judge.page}/commands", json=said, headers=foreign), 403)
    with pytest.raises(InvalidStatus), server.socket(f"{judge.page}/live", foreign):
        pass
    assert judge.log() == []
    assert server.http.post(f"{judge.page}/commands", json=said, headers=ours).status_code == 204
    with server.socket(f"{judge.page}/live", ours) as live:
        assert live.frames()


def test_the_api_takes_no_cookie_and_a_bearer_token_from_anywhere(server, judge):
    cookie = {"Cookie": f"trailhand-seat-{judge.campaign}={judge.token}"}
    refused(server.http.get(judge.api, headers=cookie), 401)
    overlay = bearer(judge.token) | {"Origin": "http://overlay.example"}
    said = {"type": "say", "text": "Hi"}
    assert server.http.post(f"{judge.api}/commands", json=said, headers=overlay).is_success


def test_every_answer_has_the_strict_headers(judge):
    paths = ("/", "/join", "/healthz", "/nowhere", "/static/styles/base.css", judge.page, judge.api)
    too_large = judge.post(f"{judge.api}/commands", content=b" " * 2**19)
    for answer in (*map(judge.get, paths), too_large):
        policy = answer.headers["content-security-policy"]
        assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy and "server" not in answer.headers
        assert answer.headers["x-content-type-options"] == "nosniff"
        assert answer.headers["referrer-policy"] == "same-origin"
        static = answer.url.path.startswith("/static/")
        assert ("immutable" if static else "no-store") in answer.headers["cache-control"]


def test_joined_files_are_those_asked_for_and_only_scripts_and_styles(judge):
    parts = [judge.get(f"/static/styles/{name}").text for name in ("trail.css", "phone.css")]
    answer = judge.get("/static/styles/joined?files=trail.css,phone.css")
    assert answer.text == "\n".join(parts)
    assert answer.headers["content-type"].startswith("text/css")
    for wrong in ("styles/joined", "styles/joined?files=no.css", "fonts/joined?files=besley.woff2"):
        assert judge.get(f"/static/{wrong}").status_code == 404
    assert judge.get("/static/styles/joined?files=../scripts/live.js").status_code == 404


def test_the_migrations_make_the_tables_that_the_models_describe(tmp_path):
    with engine_for(tmp_path / DATABASE, "BEGIN").begin() as connection:
        database.migrate(connection)
    assert database.is_current(revision_of(tmp_path / DATABASE))
    scripts = ScriptDirectory(database.MIGRATIONS).walk_revisions()
    assert [script.revision for script in scripts] == database.revisions()[::-1]
    with engine_for(tmp_path / DATABASE, None).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []


@pytest.fixture
def next_version(tmp_path, monkeypatch):
    """A database of this version's, and a way to give Trailhand one more migration."""
    folder.prepare(tmp_path)
    head = revision_of(tmp_path / DATABASE)
    scripts = shutil.copytree(ROOT / "migrations", tmp_path / "migrations")

    def add(*statements):
        lines = ["from alembic import op", f"revision, down_revision = 'next', '{head}'"]
        lines += ["def upgrade():", *(f"    op.execute('{sql}')" for sql in statements)]
        (scripts / "versions" / "next.py").write_text("\n".join(lines))
        monkeypatch.setattr(database, "MIGRATIONS", scripts)
        return head

    return add


def test_a_migration_is_preceded_by_a_backup_and_is_then_too_new_for_the_old_version(
    tmp_path, next_version, monkeypatch
):
    old = next_version("CREATE TABLE more (id)")
    folder.prepare(tmp_path)
    folder.prepare(tmp_path)
    (backup,) = (tmp_path / "backups").iterdir()
    assert (revision_of(backup), revision_of(tmp_path / DATABASE)) == (old, "next")
    monkeypatch.undo()
    with pytest.raises(StoreError, match="newer Trailhand"):
        folder.prepare(tmp_path)


def test_a_migration_that_fails_halfway_leaves_the_database_as_it_was(tmp_path, next_version):
    old = next_version("DROP TABLE token", "DROP TABLE nonesuch")
    with pytest.raises(Exception, match="nonesuch"):
        folder.prepare(tmp_path)
    assert revision_of(tmp_path / DATABASE) == old
    with closing(sqlite3.connect(tmp_path / DATABASE)) as connection:
        connection.execute("SELECT * FROM token")


def test_the_browser_that_the_server_opens_is_signed_in_at_once(campaigns, monkeypatch, capsys):
    opened = Queue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    greet(campaigns.settings.model_copy(update={"no_browser": False}), campaigns)
    path = urlsplit(opened.get(timeout=PATIENCE)).path
    assert path not in capsys.readouterr().out
    browser = TestClient(create_app(campaigns))
    assert "Try a gunfight" in browser.get(path).text
    assert TestClient(create_app(campaigns)).get(path).status_code == 401
