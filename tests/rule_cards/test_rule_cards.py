"""Rule cards: that everything has one, that a search finds it, and that none tells of a foe."""

import ast
import re
from pathlib import Path

import pytest

from app.live.audience import Audience, TableReader
from app.rules.brp.model import book as brp
from app.rules.brp.model.pieces import Ill
from app.rules.brp.views import rule_cards as brp_cards
from app.rules.core.lens import Look
from app.rules.dark_trails.calc.rule_cards import ABILITIES
from app.rules.dark_trails.model.book import BIRTH_SIGNS, CONDITIONS, WEAPONS, Trait
from app.rules.dark_trails.model.careers import CAREERS
from app.rules.rule_cards.search import search
from tests.driver import Driver

APP = Path(__file__).parents[2] / "app"


@pytest.fixture
def brp_game(campaigns):
    driver = Driver(campaigns, 1, "brp")
    yield driver
    driver.close()


def lens(game, judge=True):
    return Audience(TableReader(game.table), judge)


def cards_of(game, judge=True):
    return game.table.game.rulebook.cards(lens(game, judge))


def numbers(game, key, who, **look):
    see, book = lens(game, judge=False), game.table.game.rulebook
    return book.applied(see, key, book.cards(see)[key], who, Look(look))[1]


def test_everything_in_dark_trails_has_a_card_with_its_page(game):
    sorts = {
        "condition": CONDITIONS, "trait": Trait, "sign": BIRTH_SIGNS, "weapon": WEAPONS,
        "class": CAREERS,
    }  # fmt: skip
    cards = cards_of(game)
    assert {f"{sort}:{key}" for sort, keys in sorts.items() for key in keys} <= cards.keys()
    unpaged = {key for key, card in cards.items() if not card.page}
    assert unpaged == {"ruling", "chart-result", "condition:custom"}


@pytest.mark.parametrize("class_id", CAREERS)
def test_every_ability_of_a_class_has_a_card(class_id):
    career, die = CAREERS[class_id], CAREERS[class_id].class_die
    has = {"die": die, "stunt": die and die.stunt, "bond": career.bond, "powers": career.powers}
    features = {*career.gifts, *career.feats, *(name for name, it in has.items() if it)}
    covered = {feature for card in ABILITIES[class_id].values() for feature in card.covers}
    assert features <= covered
    assert all(one.when & covered for one in career.modifiers if one.label)


def test_everything_in_brp_has_a_card(brp_game):
    ills = (*Ill, "episode", "lost", "disorder")
    sorts = {"condition": ills, "skill": brp.SKILLS, "weapon": brp.WEAPONS}
    wanted = {f"{sort}:{key}" for sort, keys in sorts.items() for key in keys}
    assert wanted <= cards_of(brp_game).keys()


def test_a_card_is_two_or_three_sentences_and_points_at_real_cards(game, brp_game):
    for cards in (cards_of(game), cards_of(brp_game)):
        lengths = {key: len(re.findall(r"[.?!](?: |$)", card.text)) for key, card in cards.items()}
        assert {key: n for key, n in lengths.items() if n not in (2, 3)} == {}
        assert {other for card in cards.values() for other in card.see} <= cards.keys()


@pytest.mark.parametrize("folder", ["dark_trails", "brp"])
def test_every_modifier_and_dotted_term_names_a_real_card(folder, game, brp_game):
    named, bare = set(), []
    for path in (APP / "rules" / folder).rglob("*.py"):
        calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if type(node) is ast.Call)
        for call in calls if "views" not in path.parts else ():
            rule = next((word.value for word in call.keywords if word.arg == "rule"), None)
            if getattr(call.func, "id", "") == "Term" and rule is None:
                bare.append(f"{path.name}:{call.lineno}")
            elif getattr(call.func, "id", "") == "Term" and type(rule) is ast.Constant:
                named.add(rule.value)
    for path in (APP / "templates" / folder).rglob("*.html"):
        named |= set(re.findall(r'w\.term\("([^"]+)",', path.read_text("utf-8")))
    assert bare == []
    assert named - cards_of(game if folder == "dark_trails" else brp_game).keys() == set()


@pytest.mark.parametrize(
    ("typed", "first"),
    {
        "fanning": "fan-the-hammer", "burn luck": "burn-luck", "Burning my Luck": "burn-luck",
        "cover": "cover", "prone": "condition:prone", "grit": "grit", "AC": "armor-class",
        "armour class": "armor-class", "how do I reload?": "reload", "stabilize": "stabilize",
        "misfier": "misfire", "hawkeye": "sign:20", "two-handed": "trait:two_handed",
    }.items(),
)  # fmt: skip
def test_a_search_finds_it_first_time(game, typed, first):
    assert search(cards_of(game, judge=False), typed)[0] == first


def test_a_search_for_nothing_or_nonsense_finds_nothing(game):
    assert [search(cards_of(game), typed) for typed in ("", "?!", "zzqqx")] == [[], [], []]


@pytest.mark.parametrize("class_id", CAREERS)
def test_every_card_can_be_worked_out_for_every_class(game, hero, foe, class_id):
    who, see, book = hero(class_id, level=2), lens(game), game.table.game.rulebook
    cards = book.cards(see)
    worked = {key: book.applied(see, key, card, who, Look())[1] for key, card in cards.items()}
    assert worked["armor-class"].figures[0].value == "12"  # 10, and 1 for each level (p. 61)
    assert all(worked[key] for key, card in ABILITIES[class_id].items() if card.shows)


def test_a_brp_skill_shows_its_bands(brp_game):
    who = brp_game.do("add_character", name="Edith").subject
    brp_game.do("set_skill", subject=who, name="Climb", percent=60)
    assert [one.value for one in numbers(brp_game, "skill:climb", who).figures][:3] == [
        "60%", "12", "3",
    ]  # fmt: skip
    shown = {name for card in cards_of(brp_game).values() for name in card.shows}
    assert all(list(brp_cards.FIGURES[name](brp_game[who])) for name in shown)


def test_fanning_shows_each_die_and_no_odds_against_a_veiled_foe(game, hero, foe):
    who = hero("gunslinger")
    shots = numbers(game, "fan-the-hammer", who).figures
    assert [shot.die for shot in shots] == [20, 16, 14]
    assert all(shot.value.endswith("%") for shot in shots)
    game.edit(foe, veiled=True)
    assert [shot.value for shot in numbers(game, "fan-the-hammer", who).figures] == ["", "", ""]


def test_players_read_of_an_adventures_horrors_only_once_they_meet_them(game, ada, brp_game):
    assert "condition:infested" not in cards_of(game, judge=False)
    game.do("add_condition", subject=ada, condition="infested")
    assert "condition:infested" in cards_of(game, judge=False)
    assert not {"weapon:occulis-bite", "condition:lifted"} & cards_of(brp_game, judge=False).keys()


def test_no_card_tells_a_player_of_a_foe(judge):
    mara = judge.join("Mara")
    judge.character("Ada", mara)
    foe = judge.foe("Lurker", ac=27, hp=173, hidden=True)
    seen = judge.foe("Bandit", ac=29, hp=181, veiled=True)
    for of in ("", foe, seen):
        for card in ("attack", "hit-points", "armor-class", "weapon:colt-navy", "<b>"):
            asked = {"card": card, "of": of, "target": of}
            answer = mara.get(f"{mara.page}/rules", params=asked)
            assert answer.status_code == 200
            assert not re.search(r"Lurker|\b(27|29|173|181)\b", answer.text)
    found = mara.get(f"{mara.page}/rules/search", params={"find": "<i>Lurker"}).text
    assert "No card says “&lt;i&gt;Lurker”" in found


def test_a_classs_abilities_are_shown_when_choosing_one(game, mara, ada):
    game.edit(ada, xp=10)
    assert 'data-rule="spellburn"' in game.screen(mara, drawer="level", of=ada)
    chosen = game.screen(mara, drawer="level", of=ada, pick="gunslinger")
    assert "A misfire ends the string." in chosen
