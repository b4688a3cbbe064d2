"""Every released address, heading and part is still on the site."""

import json

from book import ROOT

PAGES = json.loads((ROOT / "tests" / "released" / "pages.json").read_text(encoding="utf-8"))


def test_released_addresses_lead_where_they_led(site):
    assert [address for address in PAGES if not (site / address).is_file()] == []
    for address, anchors in PAGES.items():
        html = (site / address).read_text(encoding="utf-8") if anchors else ""
        assert [anchor for anchor in anchors if f'id="{anchor}"' not in html] == [], address
