"""One short way through the book in Safari's engine and in Firefox, served and from disk."""

import pytest


@pytest.mark.parametrize("place", ["base", "unzipped"])
@pytest.mark.parametrize("name", ["webkit", "firefox"])
def test_a_way_through_the_book(request, name, place):
    root, browser = request.getfixturevalue(place), request.getfixturevalue(name)

    browser.visit(f"{root}chapters/outfoxed.html")
    tall = "document.querySelector('main').offsetHeight"
    held_back = browser.run(tall)
    browser.click("#outfoxed-guess [data-do=commit]")
    browser.until(f"{tall} > {held_back} + 300")
    part_open = browser.run(tall)

    browser.visit(f"{root}chapters/outfoxed.html?read=all&outfoxed-turn.rolls=2")
    assert browser.run(tall) > 2 * part_open
    browser.run("document.querySelector('#outfoxed-turn [type=range][name=dice]').focus()")
    browser.press("ArrowRight")
    browser.reads("#outfoxed-turn [data-view]", "81/256")  # (3/4)⁴
    browser.type("#outfoxed-exercise-one-die [name=answer]", "15/16")
    browser.click("#outfoxed-exercise-one-die form .primary")
    browser.reads("#outfoxed-exercise-one-die .marking", "Right")

    browser.visit(f"{root}chapters/galileo.html")
    browser.click("#galileo-game [data-action]")
    browser.reads("#galileo-game .tally", "in 1 game")

    browser.visit(f"{root}chapters/chuck-a-luck.html")
    browser.click("#chuck-a-luck-game .primary")
    browser.reads("#chuck-a-luck-game .tally", "1 game")
    faces = "[...document.querySelectorAll('#chuck-a-luck-game .solid')].map(d => d.dataset.face)"
    browser.reads("#chuck-a-luck-game .summary", "{}, {} and {}.".format(*browser.run(faces)))

    browser.visit(f"{root}chapters/teach/outfoxed-slides.html")
    browser.press("PageDown")
    browser.until("document.querySelector('.slide:not([hidden]) #outfoxed-game')")

    browser.visit(f"{root}chapters/teach/outfoxed.html")
    browser.type("#outfoxed-pool textarea", "Red, 20, 13")
    browser.reads("#outfoxed-pool [data-view]", "65.00%")

    browser.visit(f"{root}chapters/lab.html?lab.question=4d6kh3")
    browser.reads("[data-explorable=lab] [data-view]", "12.24")
