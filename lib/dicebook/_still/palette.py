"""The book's colours. The site's style sheet takes them from here too."""

from typing import get_args

from dicebook._kit.views.blocks import Tone

# Each in the light theme, and in the dark.
PALETTE = {
    "paper": ("#fbf7ef", "#17181c"),
    "card": ("#fffefb", "#1f2127"),
    "well": ("#f3ede0", "#292c34"),
    "ink": ("#26221c", "#ece7dc"),
    "muted": ("#635b4e", "#b1ab9e"),
    "line": ("#e0d7c5", "#373a44"),
    "edge": ("#8c826f", "#858a98"),
    "link": ("#0a6a6c", "#63d3cd"),
    "focus": ("#1f5fd6", "#8ab4ff"),
    "sign": ("#ffc933", "#ffc933"),
    "bone": ("#ffffff", "#30343e"),
    "exact": ("#0a7677", "#4fcbc4"),
    "wrong": ("#c03a17", "#ff8f6e"),
    "sim": ("#6b47c2", "#b9a0ff"),
    "you": ("#955c00", "#f2b84b"),
    "plain": ("#566273", "#a5b1c4"),
    "faint": ("#b5ab98", "#626774"),
}

INK = PALETTE["ink"][0]
WORDS = {"plain": INK, "faint": PALETTE["muted"][0]}  # These tones are too pale to read.
#: The colour of each tone, for plots of your own: "exact", "wrong", "sim", "you", "plain", "faint".
COLOURS: dict[Tone, str] = {tone: PALETTE[tone][0] for tone in get_args(Tone)}
LINES = {"wrong": "--", "sim": ":"}
