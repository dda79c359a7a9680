"""Open screens, and whether each is what a reload would give."""

import re
from itertools import zip_longest

from app.live.broadcaster import Broadcaster
from app.rules.core.lens import Look
from benchmarks.screens import buttons

ASIDE = re.compile(r"\d{10}\.\d+|\.0\b")  # times, and whether 30 is written 30.0
LOG_SWAP = re.compile(r'hx-target="#(?:log|entry-\d+)"[^>]*>(.*?)</hx-partial>', re.S)
LOG_ENTRY = re.compile(r'(<article id="entry-(\d+)".*?</article>)', re.S)


def assert_same(what, first, second):
    """These are long, so only the first difference is shown."""
    if first == second:
        return
    first, second = (ASIDE.sub("", str(one)) for one in (first, second))
    if first != second:
        pairs = enumerate(zip_longest(first, second))
        at = next(place for place, (one, other) in pairs if one != other)
        near = slice(max(0, at - 250), at + 250)
        raise AssertionError(f"{what}:\n{first[near]}\n  is not\n{second[near]}")


def assert_fresh(game, connections):
    broadcaster = Broadcaster(game.table)  # it remembers nothing
    for connection in connections:
        fresh = game.watch(connection.seat.id, None, broadcaster)
        broadcaster.change_look(fresh, connection.look)
        what = f"{connection.seat.name}'s screen at {connection.look}, and a fresh one"
        assert_same(what, connection.page.whole(), fresh.page.whole())
        broadcaster.connections.remove(fresh)


def assert_fresh_log(game, connection):
    """The entries that a reload gives are in the log that the pushes have built."""
    swaps = "".join(swap for frame in connection.outbox for swap in LOG_SWAP.findall(frame))
    built = {seq: html for html, seq in LOG_ENTRY.findall(swaps)}
    for html, seq in LOG_ENTRY.findall(game.table.broadcaster.log_html(connection.seat)):
        assert_same(f"{connection.seat.name}'s log, and a fresh one", built.get(seq), html)


def next_look(connection, random, entry):
    """Where a tap on one of this screen's buttons or tabs leads, or on this entry of its log."""
    html = connection.page.whole()
    tabs = [{"tab": tab} for tab in re.findall(r'data-open-tab="(\w+)"', html)]
    taps = {}  # by what they choose, or a long list of targets would take nearly every turn
    for tap in (*tabs, *buttons(html, "look"), {"board": "map", "wide": random.choice(("", 1))}):
        taps.setdefault(tuple(tap), []).append(tap)
    taps["log"] = [{"drawer": "entry", "entry": entry}]
    tap = dict(random.choice(random.choice(list(taps.values()))))
    kept = (
        connection.look.only("tab", "board", "wide") if tap.pop("reset", False) else connection.look
    )
    return Look({name: str(value) for name, value in (kept | tap).items() if value != ""})
