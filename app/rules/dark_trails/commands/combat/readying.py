"""Lining up an action while waiting, to go off on the character's turn."""

import json
from typing import Literal

from pydantic import ConfigDict, ValidationError

from app.rules.common.acting import heed
from app.rules.core.command import Act, Command, Id
from app.rules.core.mistakes import first_mistake
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.rehearsal import try_out
from app.rules.core.state import Seat
from app.rules.dark_trails.calc.acting import attack_with, hindrance, still_to_act
from app.rules.dark_trails.calc.check_plans import Boons
from app.rules.dark_trails.commands.characters.feats import UseFeat
from app.rules.dark_trails.commands.characters.recovery import Aid, Recover
from app.rules.dark_trails.commands.combat.attack import Attack
from app.rules.dark_trails.commands.combat.contests import Grapple, Withdraw
from app.rules.dark_trails.commands.combat.weapon_care import (
    CleanGuns,
    PickUp,
    Reload,
    RepairWeapon,
)
from app.rules.dark_trails.commands.magic.brewing import Mix, UseElixir, recipe_of
from app.rules.dark_trails.commands.magic.casting import Cast, UseGrant
from app.rules.dark_trails.commands.magic.tinkering import WorkOn
from app.rules.dark_trails.engine import conditions
from app.rules.dark_trails.engine.actions import when
from app.rules.dark_trails.engine.initiative import members
from app.rules.dark_trails.engine.magic import casters
from app.rules.dark_trails.model import magic_tables
from app.rules.dark_trails.model.magic import HEALING, Elixir
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter, Foe, Readied
from app.rules.dark_trails.model.pieces.scene import Scene
from app.rules.scenery.sight.aiming import heed_ground

# All but attacks that can be readied, and words for each that need no names.
READIABLE: dict[str, tuple[type[Act], str]] = {
    "aid": (Aid, "give first aid"),
    "cast": (Cast, "use a power"),
    "feat": (UseFeat, "use a class ability"),
    "mix": (Mix, "mix a recipe"),
    "use_elixir": (UseElixir, "open a bottle"),
    "use_grant": (UseGrant, "use a power"),
    "work_on": (WorkOn, "work on a contraption"),
    "clean_guns": (CleanGuns, "clean their guns"),
    "grapple": (Grapple, "grapple"),
    "pick_up": (PickUp, "get their weapon back"),
    "recover": (Recover, "recover"),
    "reload": (Reload, "reload"),
    "repair_weapon": (RepairWeapon, "repair a weapon"),
    "withdraw": (Withdraw, "withdraw"),
}


def _used(play: Play, who: Character, command: Act) -> str:
    """The name of what it uses, if anything. The command has been tried out, so that exists."""
    match command:
        case Mix():
            return magic_tables.compounds()[command.recipe].name
        case Cast() | WorkOn():
            return casters.known(who, casters.caster(play, who), command.power).power.name
        case UseFeat():
            return who.feats[command.feat].name
        case UseElixir():
            return recipe_of(play.find(Elixir, command.elixir)).name
        case UseGrant():
            return conditions.borne(who, command.condition).label
    return ""


def _intent(play: Play, who: Character, command: Act, name: str) -> str:
    """What it is that they ready, as it follows "gets ready to"."""
    target = play.get(Fighter, vars(command).get("target"))
    whom = target.called if target and target is not who and not target.secret else ""
    match command:
        case Cast(power=power) if power == HEALING:
            return f"lay hands on {whom or 'themselves'}"
        case Aid():
            return f"give first aid to {whom or 'themselves'}"
        case Grapple():
            return f"grapple {whom}".rstrip()
        case Mix():
            return f"mix {name.lower()}"
    verb = "work on" if isinstance(command, WorkOn) else "use"
    return f"{verb} {name}" + f" on {whom}" * bool(whom) if name else READIABLE[command.type][1]


def _waiting(play: Play, character_id: str) -> Character:
    who = play.find(Character, character_id)
    if not play.one(Scene).fighting:
        raise Refusal("There is no turn to wait for outside a fight.")
    return who


class Ready(Attack):
    """Line up an attack, to be made when the character's turn comes."""

    type: Literal["ready"] = "ready"  # type: ignore[assignment]

    def resolve(self, play: Play) -> None:
        who, (_, target, aims) = _waiting(play, self.subject), self._checked_aims(play)
        who.readied = Readied(target.id, self.model_dump_json(exclude={"id", "type", "table"}))
        verb = "draws a bead on" if aims[0][1].band else "gets ready to strike"
        play.begin(f"{who.called} {verb} {target.called}", who, target)
        action = attack_with([aim for _, aim in aims])
        heed(play, who, hindrance(who, action, target, lambda: play.all(Fighter)))
        heed_ground(play, who, target)


class ReadyAction(Act):
    """Line up an `action` other than an attack. The other fields are those of that command."""

    model_config = ConfigDict(extra="allow")  # the command itself checks them

    type: Literal["ready_action"] = "ready_action"
    action: Literal[
        "aid", "cast", "clean_guns", "feat", "grapple", "mix", "pick_up", "recover", "reload",
        "repair_weapon", "use_elixir", "use_grant", "withdraw", "work_on",
    ]  # fmt: skip
    target: Id | None = None
    weapon: Id | None = None
    condition: Id | None = None
    boons: Boons = 0
    trained: bool = False

    def resolve(self, play: Play) -> None:
        who, (kind, _) = _waiting(play, self.subject), READIABLE[self.action]
        fields = self.model_dump(include=kind.model_fields.keys() - {"id", "type", "table"})
        fields = {name: value for name, value in fields.items() if value is not None}
        try:
            command = kind.model_validate(fields | (self.model_extra or {}))
        except ValidationError as mistake:
            raise Refusal(first_mistake(mistake, kind)) from None
        command.authorize(play)
        try_out(play, command, play.seat)
        target, name = vars(command).get("target") or who.id, _used(play, who, command)
        who.readied = Readied(target, command.model_dump_json(exclude={"id", "table"}), name)
        play.begin(f"{who.called} gets ready to {_intent(play, who, command, name)}", who)


class Unready(Act):
    """Call off a readied action."""

    type: Literal["unready"] = "unready"

    def resolve(self, play: Play) -> None:
        who = play.find(Character, self.subject)
        who.readied = None
        play.begin(f"{who.called} thinks again", who)


class LooseReadied(Command):
    """Take the actions that the side whose turn it is has lined up."""

    type: Literal["loose_readied"] = "loose_readied"

    def resolve(self, play: Play) -> None:
        (clock, turn), texts = when(play), []
        for who in members(play, turn):
            if not isinstance(who, Character) or not who.readied:
                continue
            if still_to_act(who, clock):
                first, play.text = len(play.results), ""
                command, who.readied = _as_things_stand(play, who, who.readied), None
                if command:
                    command.resolve(play)
                else:
                    play.begin(f"{who.called} has to choose again", who)
                texts.append(play.text or f"{play.results[first].title}.")
        if not texts:
            raise Refusal("Nobody has an action lined up.")
        play.text = " ".join(texts)
        play.deed = "the readied actions" if len(texts) > 1 else play.deed


def _as_things_stand(play: Play, who: Character, readied: Readied) -> Act | None:
    """The readied command, unless its player would be refused it now."""
    fields = json.loads(readied.attack)
    if "boons" in fields:
        fields["boons"] = min(fields["boons"], who.boons)
    if "type" not in fields:
        target = play.get(Fighter, readied.target)
        if isinstance(target, Foe) and (not target.standing or target.secret):
            # The attack goes to another of the same gang.
            target = next((foe for foe in members(play, target.gang) if foe.standing), None)
        if target is None or not target.standing:
            return None
        fields["target"] = target.id
    command = (READIABLE[fields["type"]][0] if "type" in fields else Attack).model_validate(fields)
    try:
        try_out(play, command, Seat(id=who.seat, name=""))
    except Refusal:
        return None
    return command
