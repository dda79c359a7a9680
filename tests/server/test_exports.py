import json
import re
from io import BytesIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from app.auth.tokens import hashed
from app.table.codec import codec_for
from tests.fixtures.make_sample import play_sample
from tests.running import HOST_KEY, bearer
from tests.server.helpers import everything, refused


@pytest.fixture(scope="module")
def played(server):
    return play_sample(server)


@pytest.fixture(scope="module")
def file(played):
    return played[0].export()


def unzipped(file):
    with ZipFile(BytesIO(file)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(members):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


class Opened:
    """An export as well-formed JSON, to put nonsense into."""

    def __init__(self, file):
        members = unzipped(file)
        self.manifest = json.loads(members["campaign.json"])
        self.pieces, self.entries = (
            [json.loads(line) for line in members[name].splitlines()]
            for name in ("pieces.jsonl", "entries.jsonl")
        )

    def piece(self, name):
        pieces = (line["piece"] for line in self.pieces)
        return next(piece for piece in pieces if name in (piece["id"], piece.get("name")))

    def drop(self, piece_id):
        self.pieces = [line for line in self.pieces if line["piece"]["id"] != piece_id]

    def closed(self):
        parts = {"pieces": self.pieces, "entries": self.entries}
        members = {f"{name}.jsonl": "\n".join(map(json.dumps, it)) for name, it in parts.items()}
        counts = {name: len(lines) for name, lines in parts.items()}
        return zipped(members | {"campaign.json": json.dumps(self.manifest | counts)})


def held_in(file):
    """The pieces are read, since a set's members may be written in any order."""
    opened = Opened(file)
    read = codec_for(opened.manifest["system"]).piece
    return opened.manifest, opened.entries, [read(*line.values()) for line in opened.pieces]


def test_an_export_imports_whole_on_another_server(played, file, elsewhere):
    judge, mara = played
    moved = elsewhere.imported(file)
    assert everything(moved) == everything(judge)
    assert everything(moved.take(mara.seat)) == everything(mara)
    assert held_in(moved.export()) == held_in(file)
    assert moved.invite != judge.invite
    refused(elsewhere.http.get(moved.api, headers=mara.headers), 401)
    refused(moved.send("undo"), 422, "nothing to undo")
    assert moved.do("next_turn")["seq"] == judge.view()["seq"] + 1


def test_the_pages_export_and_import_too(played, elsewhere):
    judge, _ = played
    download = judge.get(f"{judge.page}/export")
    assert download.headers["content-disposition"].endswith("Perdici%C3%B3n.trailhand.zip")
    with elsewhere.browser() as laptop:
        laptop.post("/host", data={"key": HOST_KEY})
        assert "Choose an exported" in laptop.post("/campaigns/import", data={"file": "x"}).text
        assert "damaged" in laptop.post("/campaigns/import", files={"file": b"x"}).text
        moved = laptop.post("/campaigns/import", files={"file": download.content})
        assert "Ada Quill" in laptop.get(moved.headers["location"]).text
        laptop.post("/campaigns/import", files={"file": download.content})
        assert "Perdición (2)</" in laptop.get("/").text
    campaign = moved.headers["location"].rpartition("/")[2]
    assert everything(elsewhere.judge_of(campaign)) == everything(judge)


def test_the_command_line_lists_exports_and_imports_while_servers_run(
    trailhand, server, played, elsewhere, tmp_path
):
    judge, _ = played
    assert f"{judge.campaign}  The road" in trailhand("campaigns", "--data", server.data)
    trailhand("export", judge.campaign, tmp_path / "road.zip", "--data", server.data)
    campaign = trailhand("import", tmp_path / "road.zip", "--data", elsewhere.data).split()[0]
    assert everything(elsewhere.judge_of(campaign)) == everything(judge)


def test_the_command_line_names_what_is_wrong(trailhand, file, tmp_path):
    def run(*words, fails=True):
        return trailhand(*words, "--data", tmp_path / "data", fails=fails)

    name, saved = "The road to Perdición", tmp_path / "road.zip"
    assert "no Trailhand database" in run("campaigns")
    assert "No such file" in run("import", saved)
    saved.write_bytes(file[:-100])
    assert "damaged" in run("import", saved)
    saved.write_bytes(file)
    run("import", saved, fails=False)
    run("export", name, saved, fails=False)
    assert "No campaign is called" in run("export", "Nowhere", saved)
    assert "is a folder" in run("export", name, ".")
    assert "own files" in run("export", name, tmp_path / "data" / "trailhand.sqlite")
    run("import", saved, fails=False)
    assert "More than one" in run("export", name, saved)


def test_an_export_holds_no_token_or_invite(played, file):
    judge, mara = played
    text = b"".join(unzipped(file).values()).decode()
    for secret in (judge.token, mara.token, judge.invite, HOST_KEY):
        assert secret not in text and hashed(secret) not in text
    assert not re.search("salt|command_id", text)


BY_HAND = {
    "in a folder, by a Mac": lambda members: {
        "road/": "",
        "road/.DS_Store": "\0",
        **{f"road/{name}": content for name, content in members.items()},
        **{f"__MACOSX/road/._{name}": "\0" for name in members},
    },
    "saved by Notepad": lambda members: {
        name: b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n") + b"\r\n"
        for name, content in members.items()
    },
}


@pytest.mark.parametrize("how", BY_HAND)
def test_an_export_that_a_person_zipped_again_still_imports(server, played, file, how):
    moved = server.imported(zipped(BY_HAND[how](unzipped(file))))
    assert everything(moved) == everything(played[0])


def check_refused(server, file, words="damaged"):
    before = server.campaigns()
    refused(server.import_file(file), 422, words)
    assert server.campaigns() == before


def test_a_newer_export_is_refused_as_newer(server, file):
    for change in ({"version": 99}, {"system": "a-later-game"}):
        opened = Opened(file)
        opened.manifest |= change
        check_refused(server, opened.closed(), "Upgrade")


def test_a_cut_or_foreign_file_is_refused(server, file):
    members = unzipped(file)
    spoilt = [b"", b"Howdy", file[: len(file) // 2], file[:-1], zipped({"photo.jpg": "x"})]
    for name, content in members.items():
        spoilt.append(zipped({other: members[other] for other in members if other != name}))
        for rest in (b"", b"[]", content[:-20], content.rstrip().rpartition(b"\n")[0]):
            spoilt.append(zipped(members | {name: rest}))
    for bad in spoilt:
        check_refused(server, bad)
    two = {f"{folder}/{name}": members[name] for folder in "ab" for name in members}
    check_refused(server, zipped(two), "more than one campaign")


def test_a_damaged_line_is_named(server, file):
    opened = Opened(file)
    opened.entries[4]["entry"]["results"] = "none"
    check_refused(server, opened.closed(), "line 5 of entries.jsonl")


def test_a_flipped_bit_is_refused_or_harmless(server, played, file):
    random = Random(1)
    for place in [*random.sample(range(len(file)), 30), *range(len(file) - 200, len(file), 7)]:
        garbled = bytearray(file)
        garbled[place] ^= 1 << random.randrange(8)
        answer = server.import_file(bytes(garbled))
        if answer.is_success:
            view = server.http.get(
                f"/api/campaigns/{answer.json()['id']}", headers=bearer(answer.json()["token"])
            )
            assert view.json() == played[0].view()
        else:
            refused(answer, 422)


NONSENSE = {
    "an unknown weapon": lambda it: it.piece("Ada Quill")["weapons"][1].update(id="ray-gun"),
    "a hidden foe's unknown weapon": lambda it: it.piece("Lurker").update(weapons=[{"id": "x"}]),
    "an unknown condition": lambda it: it.piece("Bandit").update(conditions=[{"id": "smitten"}]),
    "an unknown kind of piece": lambda it: it.pieces.append({"kind": "Horse", "piece": {}}),
    "a missing seat": lambda it: it.drop(it.piece("Mara")["id"]),
    "a character of nobody's": lambda it: it.piece("Ada Quill").update(seat="nobody"),
    "a character of one who left": lambda it: it.piece("Mara").update(gone=True),
    "a missing deck": lambda it: it.drop(f"deck-{it.piece('Mara')['id']}"),
    "a missing scene": lambda it: it.drop("scene"),
    "no judge": lambda it: it.piece("judge").update(judge=False),
    "one id twice": lambda it: it.piece("Lurker").update(id=it.piece("Bandit")["id"]),
    "markup for an id": lambda it: it.piece("Lurker").update(id='"><b>'),
    "a blank name": lambda it: it.piece("Ada Quill").update(name=""),
    "half a letter": lambda it: it.piece("Lurker").update(notes="\ud800"),
    "words for a number": lambda it: it.piece("Bandit").update(hp="many"),
    "a blank title": lambda it: it.manifest.update(name=" "),
    "a gap in the log": lambda it: it.entries.pop(3),
    "an empty entry": lambda it: it.entries[0]["entry"].update(results=[]),
    "an entry of nobody's": lambda it: it.entries[0]["entry"].update(seat=""),
    "an entry out of time": lambda it: it.entries[0]["entry"].update(at=float("inf")),
    "an entry that amends itself": lambda it: it.entries[0]["entry"].update(amends=1),
    "an entry struck by itself": lambda it: it.entries[0].update(struck_by=1),
    "an entry struck from afar": lambda it: it.entries[0].update(struck_by=2**70),
}


def test_an_export_that_was_only_opened_and_closed_imports(server, file):
    server.imported(Opened(file).closed())


@pytest.mark.parametrize("nonsense", NONSENSE)
def test_well_formed_nonsense_is_refused_and_not_stored(server, file, nonsense):
    opened = Opened(file)
    NONSENSE[nonsense](opened)
    check_refused(server, opened.closed())
