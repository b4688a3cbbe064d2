from publish.markup.docstrings import said_once

DEFINED = 'def {}(n):\n    """A title.\n\n    Find out.\n    """\n    return n'


def test_only_a_docstring_that_explore_shows_is_left_out():
    shown, helper, decorated = (DEFINED.format(name) for name in ("shown", "helper", "other"))
    cells = [shown, helper, "%time 1", "explore(shown, n=(1, 5))", f"@explore(n=3)\n{decorated}"]
    assert list(said_once(cells)) == [
        "def shown(n):\n    return n",
        *cells[1:4],
        "@explore(n=3)\ndef other(n):\n    return n",
    ]
