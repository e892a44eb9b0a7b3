"""Commands that name hands."""

from argparse import Namespace

from poker.cards.notation import check_one_deck, read_text
from poker.cli.output import answer, capitals, hand_data
from poker.errors import PokerError, located, whole_number
from poker.ranking.hands import Hand, best_hand, best_suit, strongest
from poker.ranking.names import ROYAL_FLUSH
from poker.ranking.rules import TOP_CARD_SUIT, rules_named
from poker.referee.deck import DEALS_IN_A_DECK, Deck, deal_alternately
from poker.words.figures import face
from poker.words.verdicts import outcome


def all_hands_available(args: Namespace) -> int:
    hand = Hand(" ".join(args.cards), game=args.game, rules=args.rules)
    return answer(args, [", ".join(hand.all_names)], hand_data(hand) | {"names": hand.all_names})


def name_hand(args: Namespace) -> int:
    hand = Hand(" ".join(args.cards), game=args.game, rules=args.rules)
    return answer(args, [hand.name], hand_data(hand))


def holdem(args: Namespace) -> int:
    own, *rest = map(read_text, args.cards)
    board = tuple(card for cards in rest for card in cards)
    if len(own) == 1 or not rest:
        own, board = (own + board)[:2], (own + board)[2:]
    hand = best_hand(own, board=board, game=args.game)
    # The exercise lists equal ranks as they were given: hole cards first.
    ranks = [card.rank for card in hand]
    five = sorted((c for c in own + board if c in hand), key=lambda card: ranks.index(card.rank))
    return answer(args, [f"Best 5-card hand: {capitals(five)} - {hand.name}"], hand_data(hand))


def classify(args: Namespace) -> int:
    hands = []
    for number, cards in enumerate(args.hands, 1):
        with located(f"Hand {number}"):
            hands.append(Hand(cards))
    check_one_deck((f"hand {number}", hand.cards) for number, hand in enumerate(hands, 1))
    names = ["ROYAL_FLUSH" if hand.name == ROYAL_FLUSH else hand.category.name for hand in hands]
    return answer(args, names, {"categories": names})


def deal(args: Namespace) -> int:
    count, rules = whole_number(args.games, "--games", 1, 10**9), rules_named(args.rules)
    if count > DEALS_IN_A_DECK:
        raise PokerError(
            f"One deck serves {DEALS_IN_A_DECK} games at most, not {count:,}: "
            "a sixth needs 10 cards, and only 2 are left."
        )
    deck, lines, games = Deck(args.seed), [f"Rules: {rules.name}"], []
    for number in range(1, count + 1):
        hands, described = deal_alternately(deck, rules.name), []
        lines += ["", f"Game {number}"] * (count > 1)
        for player, hand in enumerate(hands, 1):
            low_first = sorted(hand, key=lambda card: card.rank)
            suit = best_suit(hand, TOP_CARD_SUIT.suit_order).value.upper()
            lines.append(
                f"Player {player}: {capitals(low_first)} - {hand.name}, "
                f"ranking {face(hand.rank)}, suit {suit}"
            )
            described.append(hand_data(hand) | {"ranking": hand.rank.value, "suit": suit})
        lines.append(outcome(strongest(hands), 2))
        games.append({"hands": described, "winners": strongest(hands)})
    return answer(args, lines, {"rules": rules.name, "games": games})
