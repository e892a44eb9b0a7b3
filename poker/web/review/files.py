"""Ways to add hands, saying who the user is in them, and the list of imports."""

from collections import Counter
from time import localtime, strftime

from htpy import (
    Node,
    a,
    b,
    button,
    details,
    div,
    input,
    label,
    li,
    p,
    section,
    summary,
    textarea,
    ul,
)

from poker.english import counted
from poker.formats.hand_files import FORMAT_NAMES
from poker.web.parts.data_panel import data_panel
from poker.web.parts.markup import action_button, does, headline, note, panel
from poker.web.review.scope import Page, Scope, review_link
from poker.web.runtime.messages import Exchange
from poker.web.store.hands import (
    OWN_TABLE,
    PLAY,
    Source,
    count_own_hands,
    load_hands,
)

NOBODY = "\n"  # as a source's player: the user only watched
MOST_NAMES = 12


def add_button(*, main: bool = False) -> Node:
    chooser = input("#hand-files", type="file", multiple=True)
    return label(class_=["button", {"primary": main}])["Add hands", chooser]


def ways_in(*, example: bool) -> Node:
    """static/js/screens/review.js takes these buttons."""
    box = textarea("#hand-text", rows=4, spellcheck="false", autocapitalize="off")
    return section(".panel.drop", aria_label="Add hands")[
        p[b["Drop your hand histories here"], ": text files, a folder or a zip."],
        p(".buttons")[
            add_button(main=True),
            button("#hand-folder", type="button")["Add a folder"],
            example and button("#hand-example", type="button")["Try an example"],
        ],
        details(data_keep="paste")[
            summary["Paste hands"],
            label(".field")["The text of one hand or more", box],
            p(".buttons")[button("#hand-paste", type="button")["Add pasted hands"]],
        ],
        note(f"It reads {FORMAT_NAMES}. Nothing is uploaded: your hands stay on this device."),
    ]


def where_to_find() -> Node:
    places = {
        "PokerStars": "Settings, Playing History, Hand History, and tick Save My Hand History.",
        "GGPoker": "download a zip of game histories from PokerCraft.",
        "PokerNow": "download the full log from the table's Log panel.",
        "Others": "look for Hand History in the settings or in your account, and choose English.",
    }
    rows = [li[b[f"{site}: "], how] for site, how in places.items()]
    here = p[
        "No files? ",
        a(href="#hand?players=6")["Enter a hand as it was played"],
        ", or ",
        a(href="#play")["play some hands here"],
        ".",
    ]
    return panel("Where to find them", ul(".stack")[rows], here)


def files_page(scope: Scope) -> Exchange[Page]:
    total, data = (yield from count_own_hands(scope.sources)), (yield from data_panel())
    listed = panel("Your hands", ul(".stack")[[_source_row(it) for it in scope.sources]])
    body = div(".columns")[
        div(".column")[ways_in(example=False), listed], div(".column")[where_to_find(), data]
    ]
    return Page(headline(f"{counted(total, 'hand')} on this device"), body)


def remove_button(source: Source, text: str = "Remove") -> Node:
    ask = (
        f"Remove {source.described}? Any that another import holds too will stay, and your files "
        "stay as they are."
    )
    if source.id == OWN_TABLE:
        ask = f"Delete {source.described}? Only a backup could bring them back."
    return action_button(
        text, does("remove", source=source.id), confirm="" if source.example else ask
    )


def unfinished(source: Source) -> str:
    return (
        f"The import of {source.title} isn't finished: it has only "
        f"{counted(source.count, 'hand')}. If it has stopped, add the same files again. No hand "
        "will count twice."
    )


def _source_row(source: Source) -> Node:
    player = (
        "None of its players is you." if source.player == NOBODY else f"You are {source.player}."
    )
    added = strftime("Added on %Y-%m-%d.", localtime(min(max(source.added, 0) // 1000, 2**31 - 1)))
    return li[
        p[b[source.described]],
        source.id not in (PLAY, OWN_TABLE) and p(".note")[added, source.player and f" {player}"],
        not source.finished and note(unfinished(source)),
        p(".buttons.left")[
            a(".button", href=review_link(**{"from": source.id}))["Review these"],
            source.player and action_button("Change player", does("name", source=source.id)),
            source.id != PLAY and remove_button(source),
        ],
    ]


def likely_names(source: Source, numbers: list[int]) -> Exchange[list[str]]:
    """From a spread of these hands. The user is in all of their own, so comes near the front."""
    hands = yield from load_hands(source, numbers[:: len(numbers) // 200 + 1])
    seen = Counter(name for hand in hands if hand for name in hand.names)
    return [name for name, _ in seen.most_common(MOST_NAMES)]


def who_are_you(source: Source, names: list[str]) -> Page:
    choices = [action_button(name, does("name", source=source.id, name=name)) for name in names]
    nobody = action_button("None of them", does("name", source=source.id, name=NOBODY))
    status = [p(".headline")["Which player are you?"], p[f"It isn't said in {source.title}."]]
    body = section(".panel", aria_label="Players")[
        p(".buttons.names")[choices], p(".buttons.left")[nobody, remove_button(source)]
    ]
    return Page(status, body)
