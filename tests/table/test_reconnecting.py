"""A page that connects while the table is busy."""

from app.rules.core.lens import Look


def test_a_page_that_connects_while_an_entry_is_being_stored_gets_it_once(game, monkeypatch):
    store, pages = game.table.store, []
    commit = store.commit

    async def commit_then_connect(written):
        await commit(written)
        pages.append(game.watch("judge", Look()))

    monkeypatch.setattr(store, "commit", commit_then_connect)
    entry = game.do("say", text="Only once")
    assert "".join(pages[0].outbox).count(f'id="entry-{entry.seq}"') == 1
