"""Work that is shared with helper workers gives what one worker would."""

import re

import pytest

from poker.web.runtime.helper import Helper
from tests.formats.test_sites import TEXTS
from tests.web.conftest import Page
from tests.web.test_review import add, calling_off


class PageWithAHelper(Page):
    """Plays the part of static/js/pool.js. The helper loses every so many of its tasks."""

    def __init__(self, loses_every):
        super().__init__()
        self.queue, self.helped, self.loses_every = [], 0, loses_every

    def delegate(self, tasks, claiming):
        self.queue += tasks.items()
        results = {}
        if self.queue:
            helper, (number, task) = Helper(), self.queue.pop(0)
            helper.begin(task)
            self.helped += 1
            while self.helped % self.loses_every and not results.get(number):
                results[number] = helper.advance()
        claimed = self.queue.pop(0)[0] if claiming and self.queue else None
        return {"claimed": claimed, "results": results}


def findings(page):
    add(page, {"hands.phhs": calling_off(30), **TEXTS})
    page.ask("#review")
    assert "judged" not in page.text("judging")
    return page.text("status"), page.text("detail"), page.ask("#review?view=results").text()


def test_review_finds_the_same_with_a_helper_even_one_that_loses_tasks(page):
    helped = PageWithAHelper(loses_every=3)
    assert findings(helped) == findings(page)
    assert helped.helped > 3


@pytest.mark.parametrize("loses_every", [1, 2, 99])
def test_a_sample_reaches_its_margin(loses_every):
    page = PageWithAHelper(loses_every).ask("#odds?p=AsAh" + "&p=random" * 8)
    share = float(re.search(r"([\d.]+)%", page.text("status"))[1])
    assert share == pytest.approx(34.63, abs=0.15)  # the published figure
    assert page.helped > 3
