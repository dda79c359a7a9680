import shutil
import signal
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from app.store import backups, folder
from app.store.database import DATABASE, engine_for
from tests.running import HOST_KEY, PATIENCE, Server, bearer, eventually
from tests.server.helpers import everything, failure_of, heed_permissions, refused

linux = pytest.mark.skipif(sys.platform != "linux", reason="It sets limits on a Linux process.")


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def automatic(server):
    return sorted((server.data / "backups").glob("*-auto.sqlite"))


def files_in(data):
    return {path: path.read_bytes() for path in data.rglob("*") if path.is_file()}


def test_backups_are_made_on_a_schedule_are_pruned_and_go_on_after_one_fails(tmp_path):
    def backed_up(text):
        found = automatic(server)[-1:]
        return found and text in str(run_sql(found[0], "SELECT body FROM entry"))

    with Server(tmp_path, backup_minutes=0.002) as server:
        (server.data / "backups").write_text("in the way")
        judge = server.campaign()
        eventually(lambda: "The scheduled backup failed" in server.log)
        (server.data / "backups").unlink()
        eventually(lambda: automatic(server))
        old = [server.data / "backups" / f"2000-01-01-{n:02}-auto.sqlite" for n in range(30)]
        for path in old:
            path.touch()
        judge.do("say", text="Remember this")
        eventually(lambda: backed_up("Remember this") and not old[0].exists())
        newest = automatic(server)[-1]  # pruning may still be at work on the others
        server.stop()
        assert automatic(server)[-1] == newest, "nothing has changed since the last one"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGHUP.")
def test_closing_the_terminal_makes_a_backup_and_a_start_makes_up_for_a_kill(own_server):
    def backed_up(text):
        found = automatic(own_server)[-1:]
        return found and text in str(run_sql(found[0], "SELECT body FROM entry"))

    judge = own_server.campaign()
    judge.do("say", text="Before the lid")
    own_server.process.send_signal(signal.SIGHUP)
    assert own_server.process.wait(PATIENCE) == 0
    assert backed_up("Before the lid") and not backups.missed(own_server.data)
    own_server.start()
    judge.do("say", text="Before the kill")
    own_server.kill()
    assert not backed_up("Before the kill")
    own_server.start()
    eventually(lambda: backed_up("Before the kill"))


def test_a_start_sweeps_up_what_kills_left_and_nothing_else(tmp_path):
    folder.prepare(tmp_path)
    (tmp_path / "backups").mkdir()
    for name in ("backups/1-manual.sqlite", "notes.partial"):
        (tmp_path / name).touch()
    before = set(tmp_path.rglob("*"))
    for name in (
        "backups/2-manual.sqlite.partial",
        "backups/3-before-upgrade.sqlite.partial-journal",
        f"{DATABASE}.partial",
        "host-key.txt.partial",
    ):
        (tmp_path / name).touch()
    with folder.scratch_in(tmp_path) as upload:
        Path(upload, "upload").write_bytes(b"half a map")
        folder.prepare(tmp_path)
        assert set(tmp_path.rglob("*")) == before


def test_every_connection_syncs_through_the_drives_cache(tmp_path):
    with engine_for(tmp_path / DATABASE, None).connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_pruning_keeps_the_latest_a_month_of_days_and_all_that_were_asked_for(tmp_path):
    (tmp_path / "backups").mkdir()
    days = [f"2026-{month:02}-{day:02}" for month in (1, 2) for day in range(1, 21)]
    hourly = [f"{day}-{hour}0000-000000-auto.sqlite" for day in days for hour in (18, 19, 20)]
    others = [f"2020-01-01-{why}.sqlite" for why in ("manual", "before-upgrade", "before-restore")]
    for name in (*hourly, *others, "2020-01-01-auto.sqlite.partial"):
        (tmp_path / "backups" / name).touch()
    folder.prepare(tmp_path)
    backups.prune(tmp_path)
    left = {path.name for path in (tmp_path / "backups").iterdir()}
    assert left == {*hourly[-24:], *hourly[2::3][-30:], *others}


def test_a_backup_made_during_play_restores_that_moment_and_keeps_what_it_replaced(
    trailhand, own_server, tmp_path
):
    data, judge = ("--data", own_server.data), own_server.campaign()
    judge.character("Ada", judge.join("Mara"))
    then, backup = everything(judge), trailhand("backup", *data)
    judge.foe()
    later = everything(judge)
    assert "Stop it first" in trailhand("restore", backup, *data, fails=True)
    own_server.kill()  # which leaves the latest in the write-ahead log
    replaced = trailhand("restore", backup, *data).rpartition(" is in ")[2].removesuffix(".")
    own_server.start()
    assert everything(judge) == then
    own_server.kill()
    trailhand("restore", replaced, *data)
    own_server.start()
    assert everything(judge) == later
    judge.do("undo")


@pytest.fixture
def stopped(trailhand, server, judge, tmp_path):
    """A data folder that no server is running on, and a backup of it."""
    judge.foe()
    backup, data = tmp_path / "backup.sqlite", tmp_path / "data"
    trailhand("backup", backup, "--data", server.data)
    trailhand("restore", backup, "--data", data)
    return data, backup


def test_a_newer_damaged_or_foreign_backup_is_refused_and_changes_nothing(
    trailhand, stopped, tmp_path
):
    data, backup = stopped
    whole, before, bad = backup.read_bytes(), files_in(data), tmp_path / "bad"

    def check(words):
        assert words in trailhand("restore", bad, "--data", data, fails=True)
        assert files_in(data) == before

    check("There is no file")
    for content, words in (
        (b"", "empty"),
        (b"PK" + bytes(5000), "no Trailhand database"),
        (whole[: len(whole) // 2], "damaged"),
        (whole[:8192] + b"\xff" * 8192 + whole[16384:], "damaged"),
    ):
        bad.write_bytes(content)
        check(words)
    for statement, words in (
        ("UPDATE alembic_version SET version_num = '9999'", "newer Trailhand"),
        ("DELETE FROM alembic_version", "not a Trailhand database"),
        ("DROP TABLE piece", "not a Trailhand database"),
    ):
        bad.write_bytes(whole)
        run_sql(bad, statement)
        check(words)


def test_a_damaged_database_can_be_replaced(trailhand, stopped, judge):
    data, backup = stopped
    (data / DATABASE).write_bytes(b"\xff" * 9000)
    assert "damaged" in trailhand("backup", "--data", data, fails=True)
    trailhand("restore", backup, "--data", data)
    assert judge.campaign in trailhand("campaigns", "--data", data)


def test_the_journal_of_a_deleted_database_does_not_spoil_a_restore(trailhand, stopped, judge):
    data, backup = stopped
    other = shutil.copy(backup, data.parent / "other")
    with closing(sqlite3.connect(other, isolation_level=None)) as database:
        database.executescript("PRAGMA journal_mode=WAL; DELETE FROM campaign")
        shutil.copy(f"{other}-wal", data / f"{DATABASE}-wal")
    (data / DATABASE).unlink()
    trailhand("restore", backup, "--data", data)
    assert judge.campaign in trailhand("campaigns", "--data", data)


def test_a_backup_is_not_written_over_what_it_is_meant_to_keep(trailhand, stopped):
    data, _ = stopped
    before = files_in(data)
    for target, words in ((data / DATABASE, "own files"), (data, "folder"), ("/", "folder")):
        assert words in trailhand("backup", target, "--data", data, fails=True)
    assert files_in(data) == before


def test_one_damaged_campaign_gets_a_sentence_and_spoils_no_other(trailhand, server, tmp_path):
    (tmp_path / "test.zip").write_bytes(server.campaign().export())
    campaign = trailhand("import", tmp_path / "test.zip", "--data", server.data).split()[0]
    where = f"WHERE campaign = '{campaign}'"
    run_sql(server.data / DATABASE, f"UPDATE piece SET body = '{{' {where}")
    refused(
        server.http.post(f"/campaigns/{campaign}/judge", headers=bearer(HOST_KEY)), 507, "damaged"
    )
    server.campaign().do("say", text="Hi")


@contextmanager
def full_disk(server):
    import resource

    most = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (20_000, most[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, most)


@linux
def test_a_full_disk_refuses_each_change_whole_and_play_goes_on_once_there_is_room(own_server):
    judge = own_server.campaign()
    mara, bandit = judge.join("Mara"), judge.foe()
    before, file, link = everything(judge), judge.export(), judge.link_to(mara.seat)
    http = own_server.http
    with mara.screen() as live, full_disk(own_server):
        live.frames()
        for answer in (
            judge.send("hurt", id="tap", subject=bandit, amount=3),
            judge.send("undo"),
            judge.post(f"{judge.page}/settings", data={"name": "Renamed"}),
            judge.post(f"{judge.page}/delete", data={"name": "Test"}),
            http.post("/api/join", json={"invite": judge.invite, "name": "Cole"}),
            http.post("/api/campaigns", json={"name": "Another"}, headers=bearer(HOST_KEY)),
            http.post(link),
            own_server.import_file(file),
            http.post("/campaigns/import", files={"file": file}, headers=bearer(HOST_KEY)),
            http.post("/campaigns/import", files={"file": bytes(2**21)}, headers=bearer(HOST_KEY)),
        ):
            refused(answer, 507, "disk is full")
        assert everything(judge) == before and live.frames() == []
        assert judge.export(), "the campaign can still be carried to safety"
    assert not list(own_server.data.rglob("*.partial*"))
    judge.do("hurt", id="tap", subject=bandit, amount=3)
    judge.join("Cole")
    own_server.campaign()
    after = everything(judge)
    own_server.kill()
    own_server.start()
    assert everything(judge) == after and judge.find(bandit)["hp"] == 17
    assert len(own_server.campaigns()) == 2


@linux
def test_a_full_disk_spoils_neither_an_earlier_backup_nor_the_database(stopped):
    import resource

    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))

    data, backup = stopped
    before = files_in(data.parent)
    for command in ("backup", "restore"):
        assert "disk is full" in failure_of(command, backup, "--data", data, preexec_fn=fill)
        assert files_in(data.parent) == before


@linux
def test_a_read_only_folder_gets_a_sentence_and_plays_again_once_it_is_writable(stopped, judge):
    data, backup = stopped
    server = Server(data.parent)
    run_sql(data / DATABASE, "PRAGMA journal_mode=WAL")
    before = files_in(data)
    for locked in (data, data / DATABASE):
        mode = locked.stat().st_mode
        locked.chmod(mode & ~0o222)
        for words in [["serve"], ["restore", backup]] if locked == data else [["serve"]]:
            assert "read-only" in failure_of(*words, env=server.env, preexec_fn=heed_permissions)
        locked.chmod(mode)
        assert before.items() <= files_in(data).items()
    with server:
        server.judge_of(judge.campaign).do("undo")
