"""One open campaign, and the one path that every change to it takes."""

import asyncio
import hashlib
import time
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from app.rules.adventures.commands import PrepCommand
from app.rules.common.casualties import take_toll
from app.rules.common.characters import tell_namesakes_apart
from app.rules.common.pieces import BaseCharacter
from app.rules.core.command import Amend, Command, Undo, odds_of
from app.rules.core.dice import Dice
from app.rules.core.entry import Entry, quoted
from app.rules.core.odds import Odds
from app.rules.core.play import Play, Replay
from app.rules.core.refusal import Forbidden, Missing, Refusal
from app.rules.core.state import JUDGE, Change, Piece, Seat
from app.rules.games import GAMES
from app.rules.people.fighters import follow_fighters
from app.rules.posse.seats import follow_seats
from app.rules.scenery.sight.survey import first_seen
from app.store.database import StoreError
from app.store.store import UNDO_REACH, Commit, Store
from app.store.tables import CampaignRow
from app.table.allowance import Allowances
from app.table.codec import ENTRY, SNAPSHOT, Snapshot, codec_for, entry_row
from app.table.history import History, Record, Stored, with_tweak
from app.table.latest_rolls import LatestRolls
from app.table.offers import Offers, declined_entry
from app.table.prep_history import Dropped, PrepHistory
from app.table.surveying import Surveyor

MOST_FOLLOW_UPS = 50
TOO_LATE = "It is too late to change that entry."
UNDONE_FOR_A_REROLL = "An earlier roll is rerolled, which takes back"


class Conflict(Refusal):
    """A command id was used before, for a different command."""


class Table:
    def __init__(
        self, store: Store, campaign: CampaignRow, invite: str, random: Random, scale: float = 1
    ) -> None:
        self.store, self.campaign, self.invite, self.random = store, campaign, invite, random
        self.game, self.codec = GAMES[campaign.system], codec_for(campaign.system)
        pieces = (self.codec.piece(row.kind, row.body) for row in store.pieces(campaign.id))
        self.state: dict[str, Piece] = {piece.id: piece for piece in pieces}
        self.history = History(store, self.codec, campaign.id)
        self.prep_history = PrepHistory()
        self.offers = Offers(self.codec, self.history, self.state)
        self.latest_rolls = LatestRolls(self.history, self.state)
        latest = self.history.latest_undoable()
        self.undoable = latest.entry if latest else None
        self.sockets: Counter[str] = Counter()  # how many each seat has open
        self.allowances = Allowances(scale)
        self._surveyor = Surveyor(self.state, self.allowances)
        self._stored: dict[str, str | None] = {}  # the pieces written since opening, as JSON
        self.lock = asyncio.Lock()
        self.closed = False
        self.used = time.monotonic()

    def seat(self, seat_id: str) -> Seat:
        seat = self.state.get(seat_id)
        if not isinstance(seat, Seat) or seat.gone:
            raise Forbidden("You no longer have a seat at this table.")
        return seat

    async def perform(self, seat_id: str, command: Command, expired: bool = False) -> Entry:
        """Check the seat, resolve, commit, swap the new state in, push. One at a time.

        A command whose id was sent before gets the same entry again, even if it has `expired`.
        """
        sent = command.model_dump_json(by_alias=True, exclude_unset=True)
        digest = hashlib.blake2s(sent.encode(), digest_size=8).hexdigest()
        async with self.lock:
            seat = self._seat_if_open(seat_id)
            first = self._sent_before(seat, command.id)
            if expired and not first:
                raise Refusal("That took too long to reach the table, so it was not done.")
            if not first:
                receipt = {"command_id": command.id or None, "digest": digest}
                entry = await self._run(seat, command, receipt)
            elif first[0] == digest:
                entry = first[1]
            else:
                raise Conflict("That command id was already used for a different command.")
        seen = entry.seen_by(seat)
        assert seen, "no player's command makes an entry that is hidden from them"
        return seen

    def _sent_before(self, seat: Seat, command_id: str) -> tuple[str, Entry] | None:
        """The digest and the entry of the command that had this id."""
        if row := command_id and self.store.sent_before(self.campaign.id, seat.id, command_id):
            digest, body = row
            return digest, ENTRY.validate_json(body)
        return self.prep_history.receipts.get((seat.id, command_id))

    def odds(self, seat_id: str, command: Command) -> Odds:
        play = self._play(self.seat(seat_id))
        return odds_of(command, play)

    async def arrange(
        self, kind: str, arrange: Callable[[Play], object], token: dict[str, Any] | None = None
    ) -> None:
        """A change that no seat commands and nobody undoes, such as a player joining."""
        async with self.lock:
            play = self._play(self._seat_if_open(JUDGE))
            arrange(play)
            await self._commit(Record(self._entry(play, kind), play.changes()), token=token)

    def _seat_if_open(self, seat_id: str) -> Seat:
        if self.closed:
            raise Missing("This campaign is no longer open.")
        if self.campaign.archived:
            raise Refusal("This campaign is archived. The judge can bring it back.")
        return self.seat(seat_id)

    async def _run(self, seat: Seat, command: Command, receipt: dict[str, Any]) -> Entry:
        with self.allowances.working(seat):
            command.authorize(self._play(seat))
            command = command.meant(self.state)
            later = self._giving_way(seat, command)
        if isinstance(command, PrepCommand):
            return await self._prepare(seat, command, receipt)
        for link in _newest_first(later):
            undo = Undo(entry=link.entry.seq)
            await self._commit(self._undo(self.seat(JUDGE), undo, UNDONE_FOR_A_REROLL))
        with self.allowances.working(seat):
            record = self._resolve(seat, command)
            self.offers.warn_of_those_lost(record, self.state)
        # After an undo the turn may be waiting to pass. A secret command must not set that off,
        # or the players would know that something had happened.
        held = not record.entry.public and self._follow_up()
        await self._commit(record, command.undoable, receipt)
        for chain in later:
            if again := self._played_again(chain):
                await self._commit(again, undoable=True)
        for _ in range(MOST_FOLLOW_UPS):
            following = self._follow_up() if command.moves_on and not held else None
            if following is None:
                break
            command = following
            try:
                await self._commit(self._resolve(self.seat(JUDGE), command), command.undoable)
            except (StoreError, Refusal):  # the command is safe, and the judge can move on by hand
                break
        return record.entry

    async def _prepare(self, seat: Seat, command: PrepCommand, receipt: dict[str, Any]) -> Entry:
        """A change in Prep. Its entry is only an answer, and never goes into the log."""
        with self.allowances.working(seat):
            play = self._play(seat)
            try:
                entry = self.prep_history.resolve(command, play, self.state)
            except Dropped:
                self.announce_prep(())  # so that the button names the step that is now the latest
                raise
            changes = play.changes()
        commit = Commit(self.campaign.id)
        kept = self._add_pieces(commit, changes)
        await self.store.commit(commit)
        self._swap_in(changes, kept)
        self.prep_history.add(entry, changes, receipt)
        with self.allowances.working(seat):
            self.announce_prep(changes)
        return entry

    def _follow_up(self) -> Command | None:
        """The command that the game would send by itself next, such as passing the turn."""
        return None if self.offers.open else self.game.follow_up(self.state)

    def _play(self, seat: Seat, dice: Dice | None = None, earlier: Replay | None = None) -> Play:
        play = Play(
            self.state, seat, dice or Dice(self.random), self.game.hooks, earlier or Replay()
        )
        play.seq = self.history.head + 1
        return play

    def _entry(self, play: Play, kind: str) -> Entry:
        for finish in self.game.hooks.finish:
            finish(play)
        follow_fighters(play)
        if any(_on_roster(change.before) != _on_roster(change.after) for change in play.changes()):
            tell_namesakes_apart(play)
            follow_seats(play)
        toll = take_toll(play, edited=kind == "edit")
        entry = play.entry(self.history.head + 1, kind)
        entry.toll, entry.at = toll, round(time.time(), 3)
        return entry

    def _dice(self, command: Command, replay: Replay | None = None) -> Dice:
        if command.table and not vars(self.state["options"])["table_dice"]:
            raise Refusal("Table dice are off here, so the server throws every die.")
        earlier = replay or Replay()
        return Dice(self.random, command.table, earlier.tape, earlier.unused)

    def _resolve(self, seat: Seat, command: Command) -> Record:
        if isinstance(command, Undo):
            return self._undo(seat, command)
        if isinstance(command, Amend):
            return self._amend(seat, command)
        play = self._play(seat, self._dice(command))
        command.resolve(play)
        sent = command.model_dump_json(by_alias=True, exclude={"table"} if command.table else None)
        return Record(self._entry(play, command.type), play.changes(), seat.id, sent, play.replay)

    def _undo(self, seat: Seat, command: Undo, says: str = "The judge undoes") -> Record:
        undone = self.history.to_undo(command.entry, seat)
        play, old = self._play(seat), undone.entry
        play.rewind(self.history.restore(self.state, [undone], seat))
        self.history.require_no_loose_ends(self.state, play.changes(), [undone], seat)
        play.begin(f"{says} {quoted(old.text)}", secret=old.secret)
        play.text = f"{says} {old.deed}."
        play.private, play.to = old.private, old.confidants
        if old.secret and old.public:
            play.begin("The judge takes that back")
        entry = self._entry(play, command.type)
        entry.undoes, entry.subject = old.seq, old.subject
        return Record(entry, play.changes())

    def _giving_way(self, seat: Seat, command: Command) -> list[list[Record]]:
        """The later entries to undo before a second thought, and to play again after it.

        Each comes with its own second thoughts. The command is tried out first, so that nothing
        is undone for one that is then refused.
        """
        if not isinstance(command, Amend) or not self.offers.open:
            return []
        chain = self.history.to_amend(self.history.seen(command.entry, seat))
        later = self.history.giving_way_to(chain) if chain[0].entry.seq in self.offers.open else []
        if later:
            self._amend(seat, command, _newest_first(later))
        return later

    def _played_again(self, chain: list[Record]) -> Record | None:
        """An entry that was undone for a reroll, with the dice that it had. None if it is refused.

        It keeps as many of its own second thoughts as can still be paid for.
        """
        for record in chain:
            assert record.replay and record.command
            dice = Dice(self.random, None, record.replay.tape, record.replay.unused)
            with suppress(Refusal):
                play = self._replay(record, {}, dice, record.replay)
                entry = self._entry(play, self.codec.command(record.command).type)
                entry.table_dice = record.entry.table_dice
                return Record(entry, play.changes(), record.seat, record.command, play.replay)
        return None

    def _amend(self, seat: Seat, command: Amend, without: Sequence[Record] = ()) -> Record:
        """`without` are later entries to take as undone, for a trial that is not committed."""
        named = self.history.seen(command.entry, seat)
        chain = self.history.to_amend(named)
        latest = chain[0]
        tweak = command.tweak(self._play(seat), _seen(named, seat), _seen(latest, seat))
        if tweak.payer and self.history.acted_since(chain[-1].entry.seq, tweak.payer):
            raise Refusal("They have acted since, so that roll stands.")
        replay = with_tweak(latest, tweak)
        gone = [*without, *chain]
        dice, restored = self._dice(command, replay), self.history.restore(self.state, gone, seat)
        try:
            play = self._replay(latest, restored, dice, replay)
        except Refusal:
            if self._sender(latest.seat).judge and not seat.judge:
                self._require_replayable(latest, restored)
            raise
        self.history.require_no_loose_ends(self.state, play.changes(), gone, seat)
        entry = self._entry(play, command.type)
        entry.seat, entry.amends, entry.actors = seat.id, latest.entry.seq, []
        entry.table_dice |= latest.entry.table_dice
        entry.deed = f"the second thought on {chain[-1].entry.deed}"
        if entry.seen_by(seat) is None:  # its foe has been hidden since
            raise Refusal(TOO_LATE)
        if tweak.payer and all(roll.key != tweak.key for roll in entry.rolls):
            raise Refusal(TOO_LATE)  # as things now stand, that roll is never made
        return Record(entry, play.changes(), latest.seat, latest.command, play.replay)

    def _sender(self, seat_id: str) -> Seat:
        sender = self.state[seat_id]
        assert isinstance(sender, Seat)
        return sender

    def _replay(
        self, record: Record, restored: dict[str, Piece | None], dice: Dice, replay: Replay
    ) -> Play:
        assert record.command
        play = self._play(self._sender(record.seat), dice, replay)
        play.rewind(restored)
        self.codec.command(record.command).resolve(play)
        return play

    def _require_replayable(self, record: Record, restored: dict[str, Piece | None]) -> None:
        """A refusal of the judge's own command may name secrets, so a player gets a plain one."""
        assert record.replay
        try:
            self._replay(
                record, restored, Dice(self.random, tape=record.replay.tape), record.replay
            )
        except Refusal:
            raise Refusal(TOO_LATE) from None

    async def _commit(
        self,
        record: Record,
        undoable: bool = False,
        receipt: dict[str, Any] | None = None,
        token: dict[str, Any] | None = None,
    ) -> None:
        entry, campaign = record.entry, self.campaign.id
        row = entry_row(campaign, entry) | (receipt or {})
        commit, sender = Commit(campaign, row, token=token), self._sender(entry.seat)
        undone = self.history.at(entry.undoes) if entry.undoes else None
        seen = await self._surveyor.changes(record, undone, sender)
        kept = self._add_pieces(commit, changes := record.changes + seen)
        changed = undoable and bool(record.changes or entry.amends)
        # A decline of one entry keeps its command, from which the open offers are rebuilt.
        if record.replay and (changed or (undoable and entry.rolls) or declined_entry(record)):
            snapshot = Snapshot(
                kept[: len(record.changes)], record.seat, record.command, record.replay
            )
            snapshot.explored = first_seen(seen) if seen else {}
            commit.snapshot = {"campaign": campaign, "seq": entry.seq, "undoable": changed}
            commit.snapshot["body"] = SNAPSHOT.dump_json(snapshot).decode()
        if struck := entry.undoes or entry.amends:
            commit.strike[struck] = entry.seq
        if undone and undone.entry.amends:
            commit.strike[undone.entry.amends] = None
        await self.store.commit(commit)

        self.history.head = entry.seq
        self._swap_in(changes, kept)
        if changed:
            self.undoable = entry
        elif entry.undoes or (self.undoable and self.undoable.seq <= entry.seq - UNDO_REACH):
            latest = self.history.latest_undoable()
            self.undoable = latest.entry if latest else None
        self.allowances.log.use(sender, len(row["body"]))
        self.allowances.undo.use(sender, len(commit.snapshot["body"]) if commit.snapshot else 0)
        with self.allowances.working(sender):
            self.offers.add(record, self.state)
            self.latest_rolls.add(record, self.state)
            self.announce(replace(record, changes=changes) if seen else record, commit.strike)

    def _add_pieces(self, commit: Commit, changes: Sequence[Change]) -> list[Stored]:
        kept = []
        for change in changes:
            kind, after = change.kind, self.codec.dump(change.after)
            before = self._stored.get(change.id) or self.codec.dump(change.before)
            kept.append((change.id, kind, before, after))
            if after:
                row = {"campaign": commit.campaign, "id": change.id, "kind": kind, "body": after}
                commit.put.append(row)
            else:
                commit.drop.append(change.id)
        return kept

    def _swap_in(self, changes: Sequence[Change], kept: list[Stored]) -> None:
        self._stored |= {piece_id: after for piece_id, _, _, after in kept}
        for change in changes:
            if change.after:
                self.state[change.id] = change.after
            else:
                del self.state[change.id]

    def announce_prep(self, changes: Sequence[Change]) -> None:
        """Called for each stored change in Prep."""

    def announce(self, record: Record, strikes: Collection[int]) -> None:
        """Called for each stored entry, with those it struck or restored. See `LiveTable`."""


def _on_roster(piece: Piece | None) -> tuple[str, str, bool] | None:
    """A character's or a seat's name, whose it is, and whether it sits out."""
    if isinstance(piece, BaseCharacter | Seat):
        return piece.name, piece.owner, piece.away
    return None


def _newest_first(chains: list[list[Record]]) -> list[Record]:
    return sorted((link for chain in chains for link in chain), key=lambda link: -link.entry.seq)


def _seen(record: Record, seat: Seat) -> Entry:
    seen = record.entry.seen_by(seat)
    if seen is None:
        raise Missing("There is no such entry in the log.")
    return seen
