"""Nothing that is needed is cut off or covered, on a phone or on a laptop."""

from playwright.sync_api import expect

from norlex_core import Decision, Polarity
from tests.browser.driving import go_to, press, settle, visit

PHONE = {"width": 390, "height": 844}
# Whether each lies within the window's width, and is not cut by any box around it.
ARE_WHOLE = """elements => elements.length > 0 && elements.every(element => {
  const box = element.getBoundingClientRect()
  const parent = node => node.parentElement ?? node.getRootNode().host
  for (let around = parent(element); around; around = parent(around)) {
    if (around.matches("[data-testid=stMain], [role=dialog]")) break
    const clips = getComputedStyle(around).overflowY !== "visible"
    if (clips && box.bottom > around.getBoundingClientRect().bottom + 1) return false
  }
  return box.left >= 0 && box.right <= innerWidth && element.scrollWidth <= element.clientWidth + 1
})"""


def test_a_laptop_and_a_phone_show_all_that_is_needed(server, page, workspace):
    visit(page, f"{server.url}/seeds?lexicon=seeds")
    expect(page.locator(".chip")).to_have_count(len(workspace.lexicon("seeds")))
    assert page.locator(".chip").evaluate_all(ARE_WHOLE)
    go_to(page, "Curate")
    page.get_by_role("grid").hover()
    page.get_by_role("radio", name="decided", exact=True).click(trial=True)
    assert page.get_by_role("columnheader").evaluate_all(ARE_WHOLE)
    go_to(page, "Potts")
    table = page.get_by_test_id("stDataFrame")
    table.hover()
    toolbar = table.get_by_test_id("stElementToolbar")
    assert toolbar.bounding_box()["y"] > table.bounding_box()["y"]
    expect(toolbar.get_by_role("button", name="CSV")).to_have_count(0)  # It leaves formulas live.

    page.set_viewport_size(PHONE)
    workspace.decide("seeds", [Decision("gjennomsnittlig", Polarity.UNSURE)])
    visit(page, f"{server.url}/curate?lexicon=seeds&curate=Review&queue=Unsure")
    assert page.locator(".answer, .headword").evaluate_all(ARE_WHOLE)
    assert page.locator(".head > :first-child").bounding_box()["width"] > PHONE["width"] / 2
    for answer in page.locator(".answer").all():
        expect(answer).to_be_in_viewport(ratio=1)

    page.locator(".headword").click()
    verdicts = page.locator(".st-key-verdicts button")
    expect(verdicts.last).to_be_in_viewport(ratio=1)
    settle(page)
    assert verdicts.or_(page.get_by_role("dialog").get_by_role("tab")).evaluate_all(ARE_WHOLE)
    press(page, "− Negative")
    assert workspace.lexicon("seeds").listed_as("gjennomsnittlig")[0].polarity == "negative"

    visit(page, f"{server.url}/evaluate?lexicon=seeds")
    expect(page.locator(".matrix").first).to_be_visible()
    assert page.locator(".matrix > *").evaluate_all(ARE_WHOLE)
    assert page.get_by_role("tab").evaluate_all(ARE_WHOLE)

    visit(page, f"{server.url}/expand?lexicon=seeds")
    expect(page.locator(".xtick").filter(has_text="seeds")).to_have_count(1)
    assert page.locator(".js-plotly-plot, .textpoint").evaluate_all(ARE_WHOLE)
    page.set_viewport_size({"width": 1280, "height": 1000})
    expect(page.locator(".xtick").filter(has_text="seeds")).to_have_count(2)
