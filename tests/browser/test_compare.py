from itertools import combinations

from playwright.sync_api import expect

from tests.browser.driving import press, settle, visit


def overlap(one, other):
    return all(
        one[at] < other[at] + other[size] - 1 and other[at] < one[at] + one[size] - 1
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_epochs_play_labels_stay_apart_and_a_region_is_pruned(server, page, workspace):
    visit(page, server.url + "/compare?lexicon=seeds")
    expect(page.get_by_role("combobox", name="After")).to_have_value("norec-cnn")
    press(page, "Through training", "tab")
    expect(page.get_by_text("After epoch 6, none of the 10")).to_be_visible()
    page.get_by_role("button", name="Play").click()
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    expect(page.get_by_role("button", name="Play")).to_be_visible()
    expect(page.get_by_text("After epoch 6,")).to_be_visible()
    visit(page, page.url.split("&epoch")[0] + "&epoch=0")
    expect(page.get_by_text("Before training, 1 of the 10")).to_be_visible()

    press(page, "Map", "tab")
    labels = page.locator(".annotation-text")
    expect(labels.filter(has_text="dårlig")).to_have_count(2)
    expect(labels.first).to_have_text("god")
    boxes = [label.bounding_box() for label in labels.all()]
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))

    press(page, "The whole lexicon", "radio")
    plot = page.locator(".nsewdrag").bounding_box()
    page.mouse.move(plot["x"] + 5, plot["y"] + 5)
    page.mouse.down()
    page.mouse.move(plot["x"] + plot["width"] / 3, plot["y"] + plot["height"] * 0.7, steps=5)
    page.mouse.up()
    expect(page.get_by_text("words in the box")).to_be_visible()
    settle(page)
    listed = page.locator(".chip .word").all_text_contents()
    assert 0 < len(listed) < 60
    page.get_by_role("button", name="Prune these").dblclick()
    expect(page.get_by_role("button", name="Prune these 0")).to_be_visible()
    pruned = workspace.lexicon("seeds").decisions
    assert [(one.spelling, one.polarity) for one in pruned] == [(w, "neutral") for w in listed]
