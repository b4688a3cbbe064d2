"""The book's colours. The site's style sheet takes them from here too."""

from typing import get_args

from dicebook._kit.views.blocks import Material, Paint, Tone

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

# Scenery, by day and by lamplight.
PAINTS: dict[Paint, tuple[str, str]] = {
    "sky": ("#c4e5ee", "#27385a"),
    "wall": ("#f4e2c0", "#3b3340"),
    "paper": ("#faf2df", "#2d2f38"),
    "felt": ("#1c7358", "#175c49"),
    "wine": ("#8c2639", "#722133"),
    "night": ("#232c52", "#1b2140"),
    "slate": ("#36474f", "#2e3c44"),
    "walnut": ("#5e3a22", "#4d301e"),
    "wood": ("#b0733f", "#8a5932"),
    "pine": ("#e3b778", "#c99f66"),
    "sand": ("#ecd6a4", "#b9a479"),
    "turf": ("#79b356", "#47773f"),
    "leaf": ("#3d8450", "#2b5e40"),
    "stone": ("#b4ada0", "#85827e"),
    "steel": ("#7f8d9b", "#707d8b"),
    "red": ("#d2402f", "#c43e30"),
    "orange": ("#ea7f2c", "#df792c"),
    "gold": ("#ffc934", "#f5c035"),
    "brass": ("#c98d1b", "#bb831b"),
    "teal": ("#12888a", "#168486"),
    "blue": ("#2f6cc4", "#3569b8"),
    "violet": ("#7655c4", "#7457bb"),
    "pink": ("#ee8fa0", "#dc8596"),
    "peach": ("#f6cba6", "#e9be9a"),
    "tan": ("#d39a66", "#c89262"),
    "brown": ("#96603c", "#96603c"),
    "chalk": ("#fffaee", "#f1eadb"),
    "soot": ("#27221d", "#1d1a17"),
    "shade": ("#1a1008", "#050403"),
    "shine": ("#fffffe", "#fffffe"),
}
PALETTE |= {f"paint-{name}": pair for name, pair in PAINTS.items()}

# A die's body and its marks, in either theme. `web/views/solid/looks.js` has the same.
MATERIALS: dict[Material, tuple[str, str]] = {
    "bone": ("#fffaf0", "#26221c"),
    "red": ("#d8362c", "#fffaf0"),
    "blue": ("#2b69cf", "#fffaf0"),
    "green": ("#0e8583", "#fffaf0"),
    "gold": ("#ffc933", "#26221c"),
    "violet": ("#7350cc", "#fffaf0"),
    "black": ("#47444f", "#fffaf0"),
    "ash": ("#f3e3bf", "#3a2412"),
    "elm": ("#7a4f31", "#fff3da"),
    "oak": ("#dba455", "#33200f"),
    "yew": ("#b9502a", "#fff3da"),
}

INK = PALETTE["ink"][0]
WORDS = {"plain": INK, "faint": PALETTE["muted"][0]}  # These tones are too pale to read.
#: The colour of each tone, for plots of your own: "exact", "wrong", "sim", "you", "plain", "faint".
COLOURS: dict[Tone, str] = {tone: PALETTE[tone][0] for tone in get_args(Tone)}
LINES = {"wrong": "--", "sim": ":"}
