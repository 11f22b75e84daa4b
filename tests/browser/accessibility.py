"""Checking a screen with axe-core."""

from axe_playwright_python.base import AXE_SCRIPT

# Without `preload`, axe fetches no style sheet again. It would read them only for rules that are experimental.
CHECK = """async (within) => {
    const { violations } = await axe.run(within ?? document, { resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\\n${failureSummary}`));
}"""


def serious_faults(page, within=None):
    """Return what axe-core finds serious or critical on the page, or in the part that the selector `within` names."""
    # The page's content security policy stays on, as it does not apply to what Playwright evaluates.
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(CHECK, within)


def expect_accessible(page, within=None):
    faults = serious_faults(page, within)
    assert not faults, "\n\n".join(faults)
