"""Exact numbers as the book prints them. Rounding happens here and nowhere earlier."""

from collections.abc import Iterable
from fractions import Fraction
from math import floor, log10

__all__ = [
    "both",
    "decimal",
    "exactly",
    "fraction",
    "listed",
    "out_of",
    "percent",
    "plural",
    "power",
    "scientific",
]

Number = Fraction | int | float

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_LONGEST_TERM = 10**12


def decimal(value: Number, places: int = 2) -> str:
    """`value` to so many decimal places, with halves rounded away from zero, as in school.

    >>> decimal(Fraction(-17, 216), 3), decimal(45360, 0)
    ('−0.079', '45,360')
    """
    scaled = floor(abs(Fraction(value)) * 10**places + Fraction(1, 2))
    units, rest = divmod(scaled, 10**places)
    sign = "−" if value < 0 and scaled else ""
    return f"{sign}{units:,}.{rest:0{places}}" if places else f"{sign}{units:,}"


def percent(chance: Number, places: int = 2) -> str:
    """A chance as a percentage. Only the impossible is 0%, and only the certain is 100%.

    >>> percent(Fraction(343, 512)), percent(Fraction(999_999, 1_000_000))
    ('66.99%', '>99.99%')
    """
    points, unit = 100 * Fraction(chance), Fraction(1, 10**places)
    if 0 < points < unit / 2:
        return f"<{decimal(unit, places)}%"
    if 100 - unit / 2 <= points < 100:
        return f">{decimal(100 - unit, places)}%"
    return f"{decimal(points, places)}%"


def fraction(value: Fraction | int) -> str:
    """A fraction in lowest terms, or its size when it is too long to read.

    >>> fraction(Fraction(686, 1024)), fraction(Fraction(1, 6**20_000))
    ('343/512', 'a fraction with 15,564 digits below the line')
    """
    value = Fraction(value)
    if value.denominator >= _LONGEST_TERM:
        digits = _exponent(Fraction(value.denominator)) + 1
        return f"a fraction with {digits:,} digits below the line"
    return str(value).replace("-", "−")


def exactly(value: Fraction | int) -> str:
    """A short note to go under a rounded number: its fraction, if that is short enough to read.

    >>> exactly(Fraction(343, 512)), exactly(Fraction(1, 6**20))
    ('exactly 343/512', 'rounded from an exact fraction')
    """
    short = Fraction(value).denominator < _LONGEST_TERM
    return f"exactly {fraction(value)}" if short else "rounded from an exact fraction"


def power(base: Fraction | int, exponent: int) -> str:
    """A power, left as a calculation.

    >>> power(Fraction(7, 8), 3), power(6, 10)
    ('(7/8)³', '6¹⁰')
    """
    written = fraction(base)
    return (written if written.isdigit() else f"({written})") + str(exponent).translate(_RAISED)


def out_of(chance: Fraction, outcomes: int) -> str:
    """A chance as a count of equally likely outcomes, not reduced.

    >>> out_of(Fraction(79, 81), 1296)
    '1264/1296'
    """
    count = chance * outcomes
    if count.denominator != 1:
        raise ValueError(f"chance is not a whole number of {outcomes:,} outcomes")
    return f"{count}/{outcomes}"


def both(chance: Fraction, places: int = 2) -> str:
    """A chance as a fraction beside its percentage.

    >>> both(Fraction(343, 512))
    '343/512 (66.99%)'
    """
    return f"{fraction(chance)} ({percent(chance, places)})"


def scientific(value: Number, places: int = 2) -> str:
    """A very small or very large number, as a power of ten.

    >>> scientific(Fraction(903, 10**23))
    '9.03 × 10⁻²¹'
    """
    if value == 0:
        return "0"
    size = abs(Fraction(value))
    tens = _exponent(size)
    if decimal(size / Fraction(10) ** tens, places).startswith("10"):
        tens += 1
    front = decimal(Fraction(value) / Fraction(10) ** tens, places)
    return f"{front} × {power(10, tens)}"


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """Items as a list in a sentence.

    >>> listed([4, 6, 8, 10])
    '4, 6, 8 and 10'
    """
    words = [str(item) for item in items]
    if len(words) < 2:
        return words[0] if words else "none"
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def plural(count: int, one: str, many: str = "") -> str:
    """A count with its noun.

    >>> plural(1, "die", "dice"), plural(1000, "game")
    ('1 die', '1,000 games')
    """
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def _exponent(size: Fraction) -> int:
    # Python refuses to print huge integers, so estimate by logarithm and then correct.
    tens = floor(log10(size.numerator) - log10(size.denominator))
    if size < Fraction(10) ** tens:
        return tens - 1
    return tens + 1 if size >= Fraction(10) ** (tens + 1) else tens
