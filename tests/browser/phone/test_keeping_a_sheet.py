"""At the night's end a phone offers its sheet, as a picture that needs no laptop."""

import os

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.pages import picture, sees, tap


@pytest.mark.parametrize(
    ("system", "ending"), [("dark-trails", "end_night"), ("brp", "call_experience")]
)
def test_a_phone_saves_its_own_sheet(browsers, server, tmp_path, system, ending):
    judge = server.campaign(system=system)
    mara = judge.join("Mara")
    judge.do("add_character", name="Ada Quill", seat=mara.seat)
    judge.do("add_character", name="Somebody Else")
    phone = browsers.seat(mara)
    offer = phone.get_by_role("link", name="Keep your sheet")
    sees(phone, "Tap to roll", "#trail")
    expect(offer).to_have_count(0)
    judge.do(ending, **({"skill": "dodge"} if system == "brp" else {"xp": 1}))
    expect(offer).to_be_visible()
    picture(phone, f"keep-{system}")
    with phone.expect_popup() as opened:
        offer.click()
    sheet = opened.value
    sheet.taps = 0
    expect(sheet.locator(".printed h2")).to_have_text(["Ada Quill"])
    with sheet.expect_download() as download:
        tap(sheet, "Save as a picture")
    assert download.value.suggested_filename == "Ada Quill.png"
    saved = f"{os.environ.get('TRAILHAND_TEST_PICTURES', tmp_path)}/kept-{system}.png"
    download.value.save_as(saved)

    # The name's letters are where the page has them.
    leaf, name = (sheet.locator(part).bounding_box() for part in (".leaf", ".printed h2"))
    left, top = (3 * (name[axis] - leaf[axis] + 12) for axis in "xy")
    with Image.open(saved) as kept:
        box = (left, top, left + 3 * name["width"], top + 3 * name["height"])
        darkest, lightest = kept.crop(box).convert("L").getextrema()
    assert darkest < 50 and lightest > 200

    judge.do("undo")
    expect(offer).to_have_count(0)
