"""A diagram with blanks, on the tree in De Méré."""

from playwright.sync_api import expect

TREE = "de-mere-tree"
ANSWERS = ["1/6", "5/6", "1/36", "5 in 36", "0.167", "5/6", "1/6 x 5/6", "25/36"]


def test_a_tree_is_filled_in_by_keyboard_and_kept(new_reader):
    reader = new_reader(viewport={"width": 375, "height": 700}).chapter("de-mere")
    part = reader.part(TREE)
    boxes, said = part.get_by_role("textbox"), part.get_by_role("status")
    part.get_by_role("textbox", name="six, then six", exact=True).click()
    for text, key in (("1/6", "Tab"), ("lots", "Tab"), ("1/3", "Enter")):
        reader.page.keyboard.type(text)
        reader.page.keyboard.press(key)
    expect(said).to_contain_text("1 of 8 right, with 5 to fill in.")
    expect(said).to_contain_text("That adds along the path.")
    expect(boxes.nth(2)).to_have_accessible_description("A wrong turn")
    reader.page.keyboard.press("Backspace")
    expect(boxes.nth(2)).to_have_attribute("aria-invalid", "false")
    assert reader.axe() == [] and not reader.scrolls_sideways()

    reader.page.reload()
    expect(boxes.nth(2)).to_have_value("1/")
    expect(boxes.first).to_have_accessible_description("Right")
    other = reader.another_tab().chapter("de-mere").part(TREE)
    for box, answer in zip(boxes.all(), ANSWERS, strict=True):
        box.fill(answer)
    part.get_by_role("button", name="Check").click()
    expect(said).to_contain_text("Every box is right.")
    expect(other).to_have_attribute("data-verdict", "right")

    answer = part.locator("svg text", has_text="25/36")
    expect(answer).to_be_hidden()
    part.get_by_text("Answers", exact=True).click()
    expect(answer).to_be_visible()
    reader.press(TREE, "again")
    expect(other.get_by_role("textbox").first).to_have_value("")
    expect(said).to_be_empty()
    expect(answer).to_be_hidden()
