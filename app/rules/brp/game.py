"""BRP as the table sees it: its pieces, commands, views and templates."""

from collections.abc import Iterable

from app.rules.adventures.forms.wording import Forms
from app.rules.adventures.shelf import Shelf
from app.rules.brp import demo
from app.rules.brp.calc import d100, reach
from app.rules.brp.commands import (
    calls,
    checks,
    clock,
    combat,
    command_bar,
    creation,
    creature_powers,
    experience,
    foes,
    moving,
    posse,
    qi,
    readying,
    rulings,
    sanity,
    scenes,
    stress_checks,
    wounds,
)
from app.rules.brp.commands.editing import house_rules, sheets
from app.rules.brp.commands.people import BrpPeople, KeptFoe
from app.rules.brp.importers import stat_blocks
from app.rules.brp.importers.adventures import IN_PRINT
from app.rules.brp.model import book, pieces
from app.rules.brp.model.catalogue import CATALOGUE
from app.rules.brp.model.pieces import Options, Scene
from app.rules.brp.model.purposes import TABLE_DICE
from app.rules.brp.views import act, api, drafts, field, fighters, paper_sheets, phone, prepared
from app.rules.brp.views import posse as view_posse
from app.rules.brp.views.rule_cards import RULEBOOK, from_the_book
from app.rules.common import characters
from app.rules.common.foes import ClearFoes
from app.rules.common.game import Game
from app.rules.core.command import Command
from app.rules.core.play import Hooks, Play
from app.rules.posse import seats
from app.rules.scenery.grounds.plans import plans
from app.rules.scenes.model import Chronicle
from app.rules.scenes.playing import CloseScene
from app.rules.scenes.writing import KeepScene


def begin(play: Play) -> None:
    play.add(Options())
    play.add(Scene())


def weapon_names(known: Shelf) -> dict[str, str]:
    return {key: f"{weapon.name}, {weapon.damage}" for key, weapon in book.WEAPONS.items()}


def content_ids() -> dict[str, Iterable[str | int]]:
    from_the_book()  # no stored data names a rule card, but their file is checked with the rest
    return {
        "armour": book.ARMOURS,
        "charts": (book.REACTIONS.id, book.DISORDERS.id),
        "conquerors": book.CONQUERORS,
        "creatures": book.CREATURES,
        "eyes": book.EYES,
        "professions": book.PROFESSIONS,
        "skills": book.SKILLS,
        "spells": book.SPELLS,
        "weapons": book.WEAPONS,
        "grounds": plans(),
    }


PIECES = (
    pieces.Options, pieces.Scene, pieces.Character, pieces.Foe, pieces.Draft, pieces.Question,
    pieces.JudgeQuestion, KeptFoe, Chronicle, pieces.Rack, pieces.CarriedAs,
)  # fmt: skip

COMMANDS: tuple[type[Command], ...] = (
    calls.Call, calls.Answer, rulings.Rule,
    checks.Check, checks.Resist, checks.Contest, checks.AskHelp, checks.Help,
    clock.StartFight, clock.NewRound, clock.NextTurn, clock.Hold, clock.EndFight,
    clock.AdvanceClock, clock.Transform, clock.NewNight,
    combat.Attack, combat.Volley, moving.Move, moving.SetDistance,
    readying.Ready, readying.ReadyFirstAid, readying.Unready, readying.LooseReadied,
    checks.TrySomething,
    command_bar.TypedLine,
    creation.AddCharacter, creation.BeginCharacter, creation.SetScores, creation.ChooseProfession,
    creation.SpendPoints, creation.StepBack, creation.FinishCharacter,
    sheets.Edit, sheets.SetSkill, sheets.SetSpell, sheets.Equip, sheets.CountShots,
    sheets.Describe,
    characters.GiveCharacter, sheets.RemoveCharacter, house_rules.SetOptions,
    experience.CallExperience, experience.Improve, experience.SetExpert,
    foes.AddFoe, foes.AddCreature, foes.UpdateFoes, ClearFoes,
    stress_checks.StressCheck, stress_checks.Rally, stress_checks.Counsel,
    stress_checks.Treat, stress_checks.DisorderCheck,
    qi.Reroll, qi.SpendQi, qi.Cure, qi.AwardQi, qi.RefillQi, qi.SetLey, qi.Cast,
    sanity.SanityCheck, sanity.RestoreSanity,
    scenes.PlayScene, rulings.RollChart, CloseScene, KeepScene,
    creature_powers.EyeRay,
    seats.SitOut, seats.AddSeat, posse.Stow, posse.Unstow, posse.DaysInTown,
    posse.Give, posse.Buy,
    wounds.Hurt, wounds.Heal, wounds.FirstAid, wounds.AddCondition, wounds.RemoveCondition,
)  # fmt: skip

# All that the templates can ask for. Whatever is not listed here stays on the server.
VIEWS = (
    act.roll_plan, act.struggle_plan, act.attack_plan, act.ray_plan, act.targets, act.has_weak_spot,
    act.likely_target, act.quarry, act.barred, act.complements, act.sanity_stakes,
    drafts.drafts, drafts.dealing, drafts.callings, drafts.taken_up, drafts.picks, drafts.studies,
    drafts.outfit,
    field.foes, field.party, field.tables, field.world, field.conqueror, field.scene,
    field.armoury, field.hand, field.order, field.up, field.is_up,
    field.playing, field.may_rally, field.questions, field.call_on, field.plea,
    field.pleas_to, field.for_the_judge, field.owing_experience,
    prepared.usual_numbers,
    paper_sheets.paper_sheet, *phone.VIEWS,
    fighters.ratings, fighters.brief, fighters.vitals, fighters.mind, fighters.arms,
    fighters.build, fighters.lessons,
    *view_posse.VIEWS,
)  # fmt: skip

BRP = Game(
    id="brp",
    name="BRP: Uncounted Worlds",
    templates="brp",
    pieces=PIECES,
    commands=COMMANDS,
    table_dice=TABLE_DICE,
    views=VIEWS,
    helpers={"bands": d100.bands, "can_reroll": qi.can_reroll},
    unit="m",
    blast_test="dodge",
    figure=field.figure,
    billing=field.billing,
    api_view=api.api_view,
    begin=begin,
    read_line=command_bar.TypedLine.readings,
    demo=demo.set_up_tomb,
    demo_name="The Astrologers’ Tomb",
    hooks=Hooks(
        qi.pay,
        speed=reach.speed_in_feet,
        stuck=moving.stuck,
        catalogue=CATALOGUE,
        people=BrpPeople(),
        wagon="stash",
    ),
    content_ids=content_ids,
    forms=Forms(book.CONTENT / "forms.yaml", {"weapons": weapon_names}, stat_blocks.marks),
    in_print=IN_PRINT,
    readers={"stat-blocks": lambda text, file, state: stat_blocks.read_stat_blocks(text)},
    rulebook=RULEBOOK,
    follow_up=clock.follow_up,
    stylesheets=("brp.css",),
)
