"""The book's order, and how long a chapter is said to take."""

from book import ROOT
from dicebook._runtime.catalogue import slugs
from dicebook.parts import Place
from publish.pages.contents import card_picture, reading_time
from publish.paths import book_parts, in_book_order


def test_reading_time_counts_words_and_parts_but_not_code():
    prose = "word " * 1000 + "\n\n:::{fold} More\n" + "word " * 200 + "\n:::\n\n"
    code = "```{code-cell}\n" + "x = 1 + 1\n" * 500 + 'show("a")\n' * 4 + "```\n"
    assert reading_time(prose) == 6
    assert reading_time(prose + code) == 8


def test_the_long_puzzles_are_the_summit():
    climbs = ["four-numbers", "tic-tac-deal", "sticky-dice", "super-ramvok"]
    assert in_book_order([*reversed(climbs), "loaded-die"]) == ["loaded-die", *climbs]


def test_the_front_page_has_a_heading_for_each_part_in_order():
    front = (ROOT / "index.md").read_text(encoding="utf-8")
    sections = [section for section in front.split("\n## ") if "{cards}" in section]
    captions = [caption for caption, pages in book_parts().items() if set(pages) & set(slugs())]
    assert [section.partition("\n")[0] for section in sections] == captions


def test_every_card_shows_its_own_place_in_one_shape():
    cards = [card_picture(slug) for slug in slugs()]
    assert {(type(card), card.width, card.height) for card in cards} == {(Place, 400, 250)}
    assert len({repr(card.shapes) for card in cards}) == len(cards)
