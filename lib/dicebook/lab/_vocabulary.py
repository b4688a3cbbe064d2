"""The words that the lab knows, and what each stands for."""

SIGNS = {
    "=": "=",
    "==": "=",
    "!=": "!=",
    "<>": "!=",
    "≠": "!=",
    "<": "<",
    "<=": "<=",
    "=<": "<=",
    "≤": "<=",
    ">": ">",
    ">=": ">=",
    "=>": ">=",
    "≥": ">=",
}
# A phrase comes before any shorter one that it starts with.
SIGNS_IN_WORDS = {
    phrase: sign
    for sign, phrases in (
        (">=", "at least, no less than, greater than or equal to"),
        ("<=", "at most, no more than, less than or equal to"),
        (">", "more than, greater than, higher than, over, above, beats"),
        ("<", "less than, fewer than, lower than, under, below"),
        ("=", "equal to, equals, exactly"),
    )
    for phrase in phrases.split(", ")
}
OR_BEYOND = dict.fromkeys(("or more", "or higher", "or above", "or over"), ">=")
OR_BEYOND |= dict.fromkeys(("or less", "or fewer", "or lower", "or below", "or under"), "<=")
TARGETS = ("dc", "ac", "vs dc", "vs ac", "against dc", "against ac")
SUMS = {"+": "+", "plus": "+", "-": "-", "minus": "-"}
PRODUCTS = {"*": "*", "times": "*", "/": "/", "divided by": "/", "//": "//", "%": "mod"}
PRODUCTS |= {"mod": "mod"}

_SPELT = "zero one two three four five six seven eight nine ten eleven twelve"
NUMBERS = {word: number for number, word in enumerate(_SPELT.split())}
PLURALS = {word + ("es" if word == "six" else "s"): number for word, number in NUMBERS.items()}
HIGH = ("highest", "high", "best", "top")
LOW = ("lowest", "low", "worst", "bottom")
EDGES = {"advantage": "kh", "adv": "kh", "disadvantage": "kl", "disadv": "kl", "dis": "kl"}
KEEPING = ("keep", "keeping", "take", "taking")
DROPPING = ("drop", "dropping", "droping", "discard")
REROLLING = ("reroll", "rerolling", "re - roll")
EXPLODING = ("explode", "explodes", "exploding")

OPENINGS = ("what is", "what are", "what ' s", "the", "rolling", "getting", "roll", "output")
CHANCES = ("p", "pr", "prob", "probability", "chance", "chances", "odds")
MEANS = ("e", "mean", "average", "expected value")

ROUNDINGS = ("abs", "floor", "ceil", "round")
COUNTINGS = ("count", "any", "all")
ALIASES = {"highest": "max", "best": "max", "lowest": "min", "worst": "min", "sum": "total"}
ALIASES |= {"straight": "run", "match": "set", "draw": "deal", "absolute": "abs"}
FUNCTIONS = (
    *("max", "min", "second", "total", "set", "run", "wins", "deal", "pow"),
    *ROUNDINGS,
    *COUNTINGS,
    *ALIASES,
)

# These may not be names. Every other word may, and a name wins over the lab's own meaning for it.
RESERVED = (
    *("and", "or", "not", "if", "then", "else", "given", "vs", "in", "mod", "keep", "drop"),
    *("reroll", "explode", "once", "kh", "kl", "dh", "dl", "cs", "d"),
)
JOINING = ("and", "or", "not", "if", "then", "else", "given", "vs", "versus", "in", "mod", "of")
KNOWN = frozenset(
    word
    for phrases in (
        *(SIGNS_IN_WORDS, OR_BEYOND, SUMS, PRODUCTS, NUMBERS, PLURALS, HIGH, LOW, EDGES, KEEPING),
        *(DROPPING, REROLLING, EXPLODING, CHANCES, MEANS, FUNCTIONS, JOINING, TARGETS),
        ("once", "with", "on", "is", "between", "even", "odd", "die", "dice", "the"),
    )
    for phrase in phrases
    for word in phrase.split()
    if word.isalpha() and len(word) > 1
)
