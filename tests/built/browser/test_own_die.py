"""A reader with a real die."""

from playwright.sync_api import expect

DIE = "loaded-die-verdict"
EACH_FACE = ",".join(map(str, range(1, 21)))


def test_rolls_are_tapped_typed_opened_and_linked(reader):
    link = f"chapters/loaded-die.html?only={DIE}&{DIE}.sides=20&{DIE}.counts={EACH_FACE}"
    part = reader.open(link).settled(DIE)
    box, view = part.locator("textarea"), part.locator("[data-view]")
    expect(view).to_contain_text("from 210 rolls")

    box.fill(EACH_FACE)
    expect(view).to_be_hidden()
    part.get_by_role("button", name="They are rolls").click()
    expect(view).to_contain_text("from 20 rolls")

    reader.press(DIE, "reset")
    part.get_by_role("button", name="6", exact=True).dblclick()
    part.get_by_role("button", name="2", exact=True).click()
    reader.press(DIE, "undo")
    expect(box).to_have_value("6 6")
    expect(view).to_contain_text("from 2 rolls")

    rows = "".join(f"{n},{1 + n % 8}\r\n" for n in range(1, 1601))
    file = {"name": "d8.csv", "mimeType": "text/csv", "buffer": f"throw,face\r\n{rows}".encode()}
    part.locator("[type=file]").set_input_files(file)
    expect(view).to_contain_text("from 1,600 rolls")
    expect(part.locator('[name="sides"]')).to_have_value("8")
    reader.page.wait_for_url(f"**{','.join(['200'] * 8)}*")
    assert reader.axe() == []

    box.fill("1 2 3 x4")
    expect(part.get_by_role("alert")).to_contain_text("x4")
    expect(view).to_be_hidden()
