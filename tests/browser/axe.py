"""Accessibility, as axe judges it."""

from axe_playwright_python.sync_playwright import Axe

# Short animations are finished first, or it would measure the contrast of what is still fading in.
# The findings are cut down in the page, since all of them take long to bring out.
RUN = """async (within) => {
    for (const one of document.getAnimations())
        if (one.effect.getComputedTiming().endTime < 2000) one.finish();
    const { violations } = await axe.run(within ?? document, { resultTypes: ["violations"] });
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
}"""


def serious_faults(page, within=None):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return page.evaluate(RUN, within)
