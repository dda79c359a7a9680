"""All that the rest of the program needs from a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from app.rules.adventures.forms.wording import Forms
from app.rules.adventures.kinds import Catalogue
from app.rules.bar.readings import Readings
from app.rules.common.forecast import Forecaster
from app.rules.common.pieces import BaseCharacter, BaseFoe
from app.rules.common.views import VIEWS
from app.rules.core.command import Command
from app.rules.core.content import Frozen
from app.rules.core.lens import Lens
from app.rules.core.play import Hooks, Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.state import Piece, Seat, State
from app.rules.core.words import listed
from app.rules.importers.adventures.particulars import Particulars
from app.rules.people.views import on_foot
from app.rules.rule_cards.cards import Rulebook
from app.rules.scenery.troupe import Billing, Figure, Troupe, Unit

# Given pasted text, the name of its file and the campaign, it gives the items of a preview.
Reader = Callable[[str, str, State], Sequence[Any]]


@dataclass(frozen=True, kw_only=True)
class Game:
    id: str
    name: str

    # Play
    pieces: Sequence[type[Piece]]
    commands: Sequence[type[Command]]
    table_dice: type[Frozen]  # made by `table_dice`, from the purposes of its rolls
    hooks: Hooks
    begin: Callable[[Play], None]  # lay out a new campaign
    seated: Callable[[Play, Seat], None] = lambda play, seat: None  # equip a new seat
    welcome: Command | None = None  # what joining from the page does for a new player
    follow_up: Callable[[State], Command | None]  # what happens by itself next, if anything
    read_line: Callable[[Lens, str], Readings]  # a view: what a line for the command bar can mean
    demo: Callable[[Play], None]
    demo_name: str  # of the campaign that `demo` sets up
    forecaster: Forecaster | None = None

    # Screens
    templates: str  # its folder under app/templates
    stylesheets: Sequence[str] = ()  # under app/static, after the shared ones
    views: Sequence[Callable[..., Any]]  # for its own templates
    helpers: Mapping[str, Callable[..., Any]]  # pure functions that its templates may call
    unit: Unit  # of a new map
    blast_test: str  # what the judge calls for from those whom a blast catches
    figure: Callable[[Lens, str], Figure | None]  # what one token shows
    billing: Callable[[Lens], Billing]  # who is up, and who is next
    planned_scenes: Callable[[Lens], tuple[str, ...]] = lambda see: ()  # keys, in their order
    api_view: Callable[[Lens], dict[str, Any]]

    # Content
    forms: Forms  # the words of Prep's forms
    rulebook: Rulebook  # its rule cards
    # Reads every content file, and gives the ids that stored data may hold, by what they are of.
    content_ids: Callable[[], Mapping[str, Iterable[str | int]]]
    # By the kind of text, which also names the macro that draws its preview.
    readers: Mapping[str, Reader] = field(default_factory=dict)
    in_print: Particulars  # for the reader of whole adventures
    pack_file: Callable[[State, str], tuple[str, str] | None] = lambda state, pack_id: None

    @property
    def catalogue(self) -> Catalogue:
        """What can be prepared for it."""
        catalogue: Catalogue = self.hooks.catalogue
        return catalogue

    @property
    def views_by_name(self) -> dict[str, Callable[..., Any]]:
        """All that templates can see of the game."""
        named: dict[str, Any] = {view.__name__: view for view in (*VIEWS, *self.views)}
        named["planned_scenes"] = self.planned_scenes
        return named | {"troupe": self.troupe, "figure": self.figure, "billing": self.billing}

    def troupe(self, see: Lens) -> Troupe:
        call = {"drawer": "call", "test": self.blast_test}
        return Troupe(see.ids(BaseCharacter), see.ids(BaseFoe), self.unit, call, see(on_foot))

    def read(self, kind: str, text: str, file: str, state: State) -> Sequence[Any]:
        if kind not in self.readers:
            others = f" It reads {listed(self.readers)}." if self.readers else ""
            raise Missing(f"This game has no reader for “{kind[:40]}”.{others}")
        if not text.strip():
            raise Refusal("There is nothing there to read. Paste some text, or choose a file.")
        return self.readers[kind](text, file, state)
