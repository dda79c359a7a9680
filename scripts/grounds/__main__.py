"""Paints the ready grounds' pictures with Chromium: `uv run python -m scripts.grounds`."""

from base64 import b64encode
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from random import Random

from jinja2 import Environment, FileSystemLoader
from PIL import Image
from playwright.sync_api import sync_playwright

from app.pictures.convert import SMALL
from app.rules.scenery.grounds.plans import SQUARE, plans
from tests.browser.pages import launch

HERE = Path(__file__).parent
APP = HERE.parents[1] / "app"
FONT = b64encode((APP / "static/fonts/besley.woff2").read_bytes()).decode()
STYLE = f"""<style>
    @font-face {{ font-family: Besley; font-weight: 800; src: url(data:font/woff2;base64,{FONT}) }}
    body {{ margin: 0 }} svg {{ display: block }}
    text {{ font: 800 14px Besley; letter-spacing: .14em; text-anchor: middle; fill: #21160dcc }}
</style>"""


def scatter(plan, count):
    """Places and sizes, the same every time."""
    random = Random(plan.name).random
    return [(random() * plan.columns, random() * plan.rows, random()) for _ in range(count)]


def faces(plan):
    """The edges of the rock that are not the edge of the map."""

    def on_the_border(start, end):
        sides = zip(start, end, (plan.columns, plan.rows), strict=True)
        return any(one == other and one in (0, most) for one, other, most in sides)

    return [edge for run in plan.rock for edge in pairwise(run) if not on_the_border(*edge)]


def main():
    templates = Environment(loader=FileSystemLoader(HERE), autoescape=True)
    templates.globals |= {"scatter": scatter, "faces": faces}
    things, scenes = (templates.get_template(f"{name}.svg").module for name in ("things", "scenes"))
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        for name, plan in plans().items():
            page.set_viewport_size({"width": plan.columns * SQUARE, "height": plan.rows * SQUARE})
            frame = f'viewBox="0 0 {plan.columns * 44} {plan.rows * 44}" fill-rule="evenodd"'
            page.set_content(f"{STYLE}<svg {frame}>{things.defs()}{getattr(scenes, name)(plan)}")
            page.evaluate("() => document.fonts.ready")
            picture = Image.open(BytesIO(page.screenshot(timeout=120_000))).convert("RGB")
            picture.save(APP / f"pictures/grounds/{name}.webp", quality=80)
            picture.thumbnail((SMALL, SMALL))
            picture.save(APP / f"pictures/grounds/{name}-small.webp", quality=80)


main()
