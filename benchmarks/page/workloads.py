"""The work that is timed under Pyodide. Each function takes and gives JSON."""

import json
from collections import defaultdict
from itertools import pairwise
from time import perf_counter

import poker
from poker.odds.equity import Job
from poker.odds.spot import read_spot
from poker.web.runtime.conversation import Conversation

_conversation = Conversation()


def equity(message: str) -> str:
    """From the text to the answer, in slices as the page does it."""
    asked = json.loads(message)
    spot = read_spot(asked["players"], board=asked["board"], game=asked.get("game"))
    job = Job(spot, trials=asked["trials"], exact=None if asked["trials"] else True)
    for _ in job.slices():
        pass
    result = job.result()
    return json.dumps([result.share[0], result.deals])


def to_the_margin(message: str) -> str:
    return json.dumps(max(poker.equity(json.loads(message)).margin))


def push_fold(message: str) -> str:
    return json.dumps(len(poker.push_fold(json.loads(message)).push))


def breakdown(message: str) -> str:
    return json.dumps(poker.breakdown("random", json.loads(message)).total)


def screen(message: str) -> str:
    """Ask the page's question, pull so many slices, and give the longest that one took."""
    ask, more = _conversation.ask, _conversation.more
    address, most = json.loads(message)
    query = {"channel": "screen", "address": address, "source": "link"}
    query |= {"action": {}, "form": {}, "files": []}
    times, said = [perf_counter()], ask(json.dumps(query))
    while said != "[]" and len(times) < most:
        times.append(perf_counter())
        said = more('{"channel": "screen", "reply": {"claimed": null, "results": {}}}')
    times.append(perf_counter())
    return json.dumps(max(after - before for before, after in pairwise(times)))


def decisions(message: str) -> str:
    """The time of each decision at a full table: the computer's, and in hold'em the coach's."""
    from poker.coach.advice import Advice
    from poker.practice.sitting import PLAYABLE, sit_down
    from poker.table.events import CALL, Action, ActionType
    from poker.words.advice import reason

    game, hands = json.loads(message)
    playable, times = PLAYABLE[game], defaultdict(list)
    sitting = sit_down(playable.game, ["typical"] * (playable.most_seats - 1), "benchmark")
    for _ in range(hands):
        while not sitting.over:
            before, view = perf_counter(), sitting.deal.view()
            if not sitting.users_turn:
                sitting.play_computer()
                times["the computer"].append(perf_counter() - before)
                continue
            if game == "holdem":
                reason(Advice(view))
                times["the coach"].append(perf_counter() - before)
            # Calling sees the most flops, and the most crowded.
            sitting.act(CALL if view.options else Action(ActionType.DRAW))
        sitting = sitting.next_hand()
    return json.dumps(times)
