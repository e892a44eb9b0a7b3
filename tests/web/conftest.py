import html
import json
import re

import pytest

from poker.web.runtime.conversation import Conversation


class Page:
    """Plays the page's part in a conversation."""

    def __init__(self):
        self.conversation, self.stored = Conversation(), {}
        self.full = False
        self._forget()

    def _forget(self):
        self.regions, self.notices, self.download, self.range = {}, [], "", None
        self.updates, self._staged = [], {}

    def ask(self, address, action=None, *, channel="screen", source="link", lines="", **form):
        self._forget()
        self._pieces = (lines[start : start + 999] for start in range(0, len(lines), 999))
        form = {"size": str(len(lines))} | form
        question = {"address": address, "source": source, "action": action or {}, "form": form}
        update = json.loads(self.conversation.ask(json.dumps({"channel": channel, **question})))
        while update is not None:
            reply = self._carry_out(update)
            update = json.loads(
                self.conversation.more(json.dumps({"channel": channel, "reply": reply}))
            )
        return self

    def run(self, exchange):
        """Carry out one exchange by itself, and give its result."""
        reply = None
        try:
            while True:
                reply = self._carry_out(exchange.send(reply) or {})
        except StopIteration as end:
            return end.value

    def restore(self, file):
        return self.ask("", {"do": "restore"}, channel="data", lines=file)

    def _carry_out(self, update):
        self.updates.append(update)
        self.regions |= update.get("regions", {})
        self.notices += [update[key] for key in ("notice", "outcome") if key in update]
        self.download += update.get("download", {}).get("text", "")
        self.range = update.get("range", self.range)
        return next(self._pieces, None) if "read_list" in update else self._storage(update)

    def _storage(self, update):
        self._staged |= update.get("stage", {})
        match update:
            case {"store": _, "or_nothing": True} if self.full:
                return "full"
            case {"store": entries}:
                gone = tuple(update.get("clear", ()))
                left = {name: it for name, it in self.stored.items() if not name.startswith(gone)}
                stored, self._staged = left | self._staged | entries, {}
                self.stored = {name: text for name, text in stored.items() if text is not None}
                return "saved" if update.get("or_nothing") else None
            case {"read": name}:
                return self.stored.get(name)
            case {"read_many": names}:
                return json.dumps([self.stored.get(name) for name in names])
            case {"scan": {"prefix": prefix, "after": after, "most": most}}:
                names = sorted(it for it in self.stored if it.startswith(prefix) and it > after)
                return json.dumps([(name, self.stored[name]) for name in names[:most]])
            case {"safety": _}:
                return "evictable"
        return None

    def text(self, region=None):
        markup = self.regions.get(region, "") if region else " ".join(self.regions.values())
        return html.unescape(re.sub("<[^>]*>", "", markup))

    def action(self, label):
        """What the first button whose label starts so would send."""
        for attributes, content in re.findall(
            "<button([^>]*)>(.*?)</button>", self.regions["detail"]
        ):
            if content.startswith(label) and (found := re.search('data-do="([^"]*)"', attributes)):
                return json.loads(html.unescape(found[1]))
        return None


@pytest.fixture
def page():
    return Page()


@pytest.fixture(scope="session")
def new_page():
    return Page
