import base64
import html
import json
import re

import pytest

from poker.web.runtime.conversation import Conversation
from tests.web.memory_store import MESSAGES, Session, Store


class Page:
    """Plays the page's part in a conversation, as static/js/channel.js does."""

    def __init__(self, device=None):
        self.conversation, self.store = Conversation(), Store({} if device is None else device)
        self.stopped = False
        self._forget()

    @property
    def stored(self):
        return self.store.device

    @stored.setter
    def stored(self, records):
        self.store.device = records

    def _forget(self):
        self.regions, self.notices, self.download, self.range = {}, [], "", None
        self.messages, self._session, self.edited = [], Session(self.store), None

    def ask(self, address, action=None, **how):
        for _ in self.asking(address, action, **how):
            pass
        return self

    def asking(
        self, address, action=None, *, channel="screen", source="link", file="", files=None, **form
    ):
        """Yields after each message, so that a test can interleave two tabs or close one.

        `files` are bytes or texts by name, or only sizes. Without them, there is one `file`.
        """
        files = {"a file": file} if files is None else files
        self._files = [it.encode() if isinstance(it, str) else it for it in files.values()]
        sizes = [it if isinstance(it, int) else len(it) for it in self._files]
        query = {"channel": channel, "address": address, "source": source, "action": action or {}}
        query |= {"form": {"size": str(len(file))} | form, "files": list(zip(files, sizes))}
        stale = True
        while stale:
            self._forget()
            said, stale = self.conversation.ask(json.dumps(query)), False
            while not stale and (messages := json.loads(said)):
                for message in messages:
                    reply = self._carry_out(message)
                    yield message
                if not (stale := reply == "stale" and not message["expect"]):
                    answer = {"channel": channel, "reply": reply, "stopped": self.stopped}
                    said = self.conversation.more(json.dumps(answer))

    def other_tab(self):
        return Page(self.stored)

    def run(self, exchange):
        """Carry out one exchange by itself, and give its result."""
        reply, self._session = None, Session(self.store)
        try:
            while True:
                message = exchange.send(reply)
                reply = message and self._carry_out(json.loads(json.dumps(message.to_plain())))
        except StopIteration as end:
            return end.value

    def restore(self, file):
        return self.ask("", {"do": "restore"}, channel="data", file=file)

    def _carry_out(self, message):
        self.messages.append(message)
        match message:
            case {"type": "Show", "regions": regions}:
                self.regions |= regions
            case {"type": "Notify", "text": text}:
                self.notices.append(text)
            case {"type": "Edit", "address": address}:
                self.edited = address
            case {"type": "Download", "text": text}:
                self.download += text
            case {"type": "Fill", "input": "text", "text": text}:
                self.range = text
            case {"type": "Delegate", "tasks": tasks, "claiming": claiming}:
                return self.delegate(tasks, claiming)
            case {"type": "ReadFile", "index": index, "start": start, "end": end}:
                # Short parts, so that small files cross many boundaries.
                end = min(end, start + max(999, len(self._files[index]) // 50))
                return base64.b64encode(self._files[index][start:end]).decode()
        return self._session.carry_out(message) if message["type"] in MESSAGES else None

    def delegate(self, tasks, claiming):
        """No helper takes any, and none is offered back, so the oldest is done next."""
        return {"claimed": None, "results": {}}

    def text(self, region=None):
        markup = self.regions.get(region, "") if region else " ".join(self.regions.values())
        return html.unescape(re.sub("<[^>]*>", "", markup))

    def action(self, label, region="detail"):
        """What the first button whose label starts so would send."""
        for attributes, content in re.findall(
            "<button([^>]*)>(.*?)</button>", self.regions[region]
        ):
            text = re.sub("<[^>]*>", "", content)
            if text.startswith(label) and (found := re.search('data-do="([^"]*)"', attributes)):
                return json.loads(html.unescape(found[1]))
        return None


@pytest.fixture
def page():
    return Page()


@pytest.fixture(scope="session")
def new_page():
    return Page
