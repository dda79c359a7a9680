"""Dark Trails as the table sees it: its pieces, commands, views and templates."""

from collections.abc import Iterable

from app.rules.adventures.forms.wording import Forms
from app.rules.common.game import Game
from app.rules.core.command import Command
from app.rules.core.lens import Lens
from app.rules.core.play import Play
from app.rules.dark_trails import demo, forecast
from app.rules.dark_trails.calc import check_plans
from app.rules.dark_trails.commands.characters import (
    birth_sign_choices,
    boons,
    creation,
    feats,
    gear,
    general_store,
    grit_checks,
    importing,
    levelling,
    nights_end,
    own_checks,
    posse,
    recovery,
    removal,
)
from app.rules.dark_trails.commands.combat import (
    attack,
    contests,
    fights,
    foe_abilities,
    morale,
    moving,
    readying,
    riding,
    second_thoughts,
    turn_order,
    volley,
    weapon_care,
)
from app.rules.dark_trails.commands.hooks import HOOKS
from app.rules.dark_trails.commands.judge import (
    afflictions,
    bestiary,
    calls,
    charts,
    chases,
    class_tables,
    clocks,
    command_bar,
    editing,
    foes,
    hazards,
    journeys,
    own_content,
    packs,
    passing_time,
    people,
    scene_writing,
    scenes,
    wounds,
)
from app.rules.dark_trails.commands.judge import poker as judge_poker
from app.rules.dark_trails.commands.magic import brewing, casting, healing, learning, tinkering
from app.rules.dark_trails.engine.attacks import ammunition
from app.rules.dark_trails.importers import abilities
from app.rules.dark_trails.importers.adventures import IN_PRINT
from app.rules.dark_trails.importers.characters import read_characters
from app.rules.dark_trails.importers.levels import read_levels
from app.rules.dark_trails.importers.stat_blocks import read_stat_blocks
from app.rules.dark_trails.model import book, cards, poker, trackers
from app.rules.dark_trails.model import magic as model_magic
from app.rules.dark_trails.model import magic_tables as magic
from app.rules.dark_trails.model.library import Library
from app.rules.dark_trails.model.pieces.fighters import Character, Foe, ability_modifier
from app.rules.dark_trails.model.pieces.options import Options
from app.rules.dark_trails.model.pieces.questions import Question
from app.rules.dark_trails.model.pieces.scene import Scene
from app.rules.dark_trails.model.pieces.wagon import Rack
from app.rules.dark_trails.model.purposes import TABLE_DICE
from app.rules.dark_trails.views import (
    act,
    api,
    belongings,
    careers,
    field,
    fighters,
    odds,
    paper_sheets,
    phone,
    prep_forms,
    prepared,
    reference,
    roll_facts,
    targets,
    troupe,
)
from app.rules.dark_trails.views import calls as view_calls
from app.rules.dark_trails.views import casting as view_casting
from app.rules.dark_trails.views import posse as view_posse
from app.rules.dark_trails.views import trackers as view_trackers
from app.rules.dark_trails.views.rule_cards.cards import class_terms, own_terms
from app.rules.dark_trails.views.rule_cards.figures import RULEBOOK
from app.rules.importers.tables.reader import read_tables
from app.rules.scenery.grounds.plans import plans


def begin(play: Play) -> None:
    play.add(Options())
    play.add(Scene())


def tables(see: Lens) -> dict[str, object]:
    """The book's lists, for the choices on forms."""
    return {"weapons": book.WEAPONS, "conditions": book.CONDITIONS}


def content_ids() -> dict[str, Iterable[str | int]]:
    built_in = Library(())
    return {
        "ailments": magic.ailments(),
        "birth signs": book.BIRTH_SIGNS,
        "charts": built_in.charts,
        "classes": built_in.classes,
        "compounds": magic.compounds(),
        "conditions": book.CONDITIONS,
        "foes": built_in.foes,
        "journeys": built_in.journeys,
        "powers": (*magic.powers(), magic.healing().id),
        "scenes": built_in.scenes,
        "weapons": built_in.weapons,
        "grounds": plans(),
    }


PIECES = (
    model_magic.Caster, model_magic.GunJinx, model_magic.Elixir,
    Character, Foe, cards.Deck, Scene, Options, Question,
    people.KeptFoe,
    poker.Poker, Rack,
    trackers.Calendar, trackers.Clock, trackers.Saddle, trackers.Chase, trackers.Chronicle,
    trackers.Whisper,
)  # fmt: skip

COMMANDS: tuple[type[Command], ...] = (
    importing.ImportCharacters,
    boons.SpendBoon, boons.GiveChips,
    feats.UseFeat,
    gear.AddItem, gear.Give, gear.PassGear,
    general_store.Buy,
    levelling.LevelUp, levelling.SwapSignature, levelling.AwardXp,
    recovery.Recover, recovery.Aid, recovery.RollTheBody, recovery.Rest, recovery.Treat,
    grit_checks.GritCheck, grit_checks.Resist, grit_checks.EndAdventure,
    nights_end.EndNight, nights_end.Retire,
    removal.RemoveCharacter, removal.RemoveRetired,
    own_checks.MakeCheck, own_checks.TrySomething,
    posse.SitOut, posse.AddSeat, posse.Stow, posse.Unstow, posse.DaysInTown,
    birth_sign_choices.PickSave, birth_sign_choices.RerollSign,
    creation.AddCharacter, creation.Deal, creation.GiveCharacter,
    attack.Attack, moving.Move, moving.SetDistance,
    contests.Contest, contests.Conceal, contests.Grapple, contests.Withdraw, morale.Morale,
    fights.StartFight, fights.NextTurn, fights.HangBack, fights.EndFight,
    foe_abilities.UseSpecial, foe_abilities.SwitchSpecial,
    readying.Ready, readying.ReadyAction,
    readying.Unready, readying.LooseReadied,
    riding.MountUp, riding.Mount, riding.Ride, riding.Dismount, riding.Trample,
    second_thoughts.BurnLuck, second_thoughts.Reroll, second_thoughts.KeepMove,
    weapon_care.Draw, weapon_care.Reload, weapon_care.PickUp, weapon_care.CleanGuns,
    weapon_care.RepairWeapon, weapon_care.Guard, weapon_care.SetWeapon,
    turn_order.Delay, turn_order.MoveSide, turn_order.March,
    volley.Volley,
    afflictions.AddCondition, afflictions.RemoveCondition, afflictions.NameMadness,
    bestiary.BringFoes,
    bestiary.UpdateFoes, bestiary.AddCreatures,
    calls.Call, calls.Reply,
    class_tables.AddLevels, class_tables.SetLevel, class_tables.ExtendLevels,
    class_tables.SetThresholds,
    charts.RollChart, charts.TakeNote,
    chases.StartChase, chases.RunChase, chases.HitInChase, chases.EndChase,
    clocks.StartBlaze, clocks.AddClock, clocks.MoveClock,
    command_bar.TypedLine,
    editing.Edit, editing.Describe, editing.SetOptions,
    foes.AddFoe, foes.Reinforce, foes.Reveal, foes.ClearFoes,
    hazards.SetFire, hazards.TakeAFall, hazards.Dynamite, hazards.Expose, hazards.Drink,
    journeys.BeginJourney, journeys.DrawWeek,
    own_content.KeepChart, own_content.ThrowOut,
    packs.AddPack, packs.RemovePack,
    passing_time.AdvanceClock, passing_time.NewNight,
    judge_poker.DealPoker, judge_poker.CheatAtPoker, judge_poker.EndPoker,
    scenes.PlayScene, scenes.PlayBeat, scenes.CloseScene, scenes.GiveLoot,
    scene_writing.KeepScene, scene_writing.AddBeat, scene_writing.RemoveBeat,
    wounds.Hurt, wounds.Heal, wounds.SapAbility,
    brewing.Mix, brewing.UseElixir, brewing.GiveElixir, brewing.PourOut,
    casting.Cast, casting.UseGrant,
    healing.ApplyPoultice, healing.Atone, healing.Sacrifice,
    learning.Learn, learning.Forget, learning.RestorePower, learning.Pray,
    tinkering.WorkOn, tinkering.PassOn, tinkering.Design, tinkering.Scrap,
)  # fmt: skip

# All that the templates can ask for. Whatever is not listed here stays on the server.
VIEWS = (
    tables,
    act.held, act.act, act.aimed, act.target_odds, act.foe_odds, act.ways, act.flourishes,
    act.barred, act.foe_buttons, act.takes_a_throw, act.longest_throw,
    belongings.powers_on_offer, belongings.grimoire, belongings.mundane_recipes, belongings.bottle,
    belongings.satchel, belongings.goes_flat,
    careers.standing, careers.due, careers.outgrown, careers.feats, careers.mojo, careers.classes,
    careers.open_classes, careers.signature_choices, careers.pack, careers.shelves, careers.shelf,
    careers.boot_hill,
    view_casting.power_choice, view_casting.power_buttons, view_casting.grant_buttons,
    view_casting.patients,
    view_casting.cures_for, view_casting.casting_panel, view_casting.power_choices,
    field.setting, field.gangs, field.posse, field.departed, field.hand, field.gang,
    field.shaken, field.scene, field.is_turn_of, field.pace, field.up_next,
    field.gang_conditions, field.box_number, field.next_slot, field.long_dead, careers.gift,
    careers.haul, field.order, field.whose_turn, field.recovery,
    field.dying,
    view_calls.question, view_calls.questions, view_calls.call_on, view_calls.grit_stakes,
    fighters.brief, fighters.vitals, fighters.secrets, fighters.fighter, fighters.numbers,
    fighters.person, fighters.deck, fighters.arms, fighters.chips,
    fighters.remedies,
    prepared.prepared, prepared.own_keys, prepared.stat_line, prepared.found_foes,
    prepared.found_charts, prepared.whole_chart, prepared.usual_numbers, prepared.creature_attacks,
    *view_trackers.VIEWS,
    odds.chance,
    class_terms, own_terms, careers.class_table,
    paper_sheets.paper_sheet,
    reference.reference_articles, reference.reference_search,
    *view_posse.VIEWS,
    *phone.VIEWS,
    targets.quarry, targets.targets,
    troupe.measured_feet, troupe.crowding, troupe.band_for, troupe.in_melee,
)  # fmt: skip

DARK_TRAILS = Game(
    id="dark-trails",
    name="Dark Trails",
    templates="dark_trails",
    pieces=PIECES,
    commands=COMMANDS,
    table_dice=TABLE_DICE,
    views=VIEWS,
    helpers={
        "can_burn": second_thoughts.can_burn,
        "can_reroll": second_thoughts.can_reroll,
        "was_save": check_plans.was_save,
        "ability_modifier": ability_modifier,
    },
    unit="ft",
    blast_test="ref",
    figure=troupe.figure,
    billing=troupe.billing,
    planned_scenes=view_trackers.planned_scenes,
    api_view=api.api_view,
    begin=begin,
    read_line=command_bar.TypedLine.readings,
    seated=ammunition.deal_deck,
    welcome=creation.Deal(),
    demo=demo.set_up_gunfight,
    demo_name="Showdown at Coldwater",
    forecaster=forecast.FORECASTER,
    stylesheets=("judge-tools.css", "magic.css"),
    hooks=HOOKS,
    content_ids=content_ids,
    forms=Forms(
        book.CONTENT / "forms.yaml",
        prep_forms.MENUS,
        abilities.marks,
        prep_forms.cautions,
        roll_facts.ROLLS,
    ),
    rulebook=RULEBOOK,
    in_print=IN_PRINT,
    readers={
        "stat-blocks": lambda text, file, state: read_stat_blocks(text),
        "characters": lambda text, file, state: read_characters(text),
        "levels": lambda text, file, state: read_levels(text),
        "tables": lambda text, file, state: read_tables(text),
        "packs": packs.preview_pack,
    },
    pack_file=packs.pack_file,
    follow_up=fights.follow_up,
)
