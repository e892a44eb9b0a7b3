"""Hand and Showdown, and the picker that they share with Odds."""

import re

from playwright.sync_api import expect


def test_naming_a_hand_by_clicking(app):
    page = app.open("#hand", "What do you hold?")
    app.press("King of Diamonds", "King of Spades")
    expect(app.status).to_contain_text("A pair of kings")
    app.press("King of Hearts")
    expect(app.status).to_contain_text("Keep going")
    app.press("Ace of Diamonds", "Ace of Spades")
    expect(app.status).to_contain_text("Full House (kings and aces)")
    expect(app.button("Ace of Spades")).to_be_disabled()
    assert page.url.endswith("#hand?cards=KdKs&board=KhAdAs")
    app.press("Take back Ace, Spades", "Two of Clubs")
    expect(app.status).to_contain_text("3 of a Kind (kings)")
    app.press("Undo", "Undo")
    expect(app.status).to_contain_text("Full House")
    app.press("Clear")
    expect(app.status).to_contain_text("What do you hold?")
    page.go_back()
    expect(app.status).to_contain_text("Full House")
    app.press("Clear", "Two of Clubs")
    assert page.url.endswith("#hand?cards=2c")


def test_the_deciding_card_is_marked_and_a_term_explains_itself(app):
    page = app.open("#showdown?p=Js7d&p=Jc6h&board=Jh5c5d2s4c", "the kicker plays")
    expect(
        app.detail.get_by_role("img", name="Seven of Diamonds, which decides it")
    ).to_be_visible()
    app.button("kicker").first.tap()
    expect(page.locator("#meaning")).to_contain_text("decides between hands")
    page.keyboard.press("Escape")


def test_typed_cards_are_drawn_and_bad_ones_are_kept(app):
    page = app.open("#hand")
    cards = page.get_by_role("textbox", name="Your cards")
    cards.fill("a♠ kd 10h jc qs")
    expect(app.status).to_contain_text("Straight (Ace high)")
    app.press("Take back Ten, Hearts", "Nine of Hearts")
    expect(app.status).to_contain_text("High Card (Ace)")
    cards.fill("As Kx")
    expect(app.alert).to_contain_text('"Kx" is not a card')
    expect(cards).to_have_value("As Kx")
    expect(app.status).to_be_empty()


def test_picking_by_keyboard_alone(app):
    page = app.open("#hand", "What do you hold?")
    page.get_by_text("Wild cards", exact=True).focus()
    for key in ("Tab", "Enter", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(app.status).to_contain_text("Three and two of different suits")


def test_call_or_fold(app):
    page = app.open("#hand?cards=AsJd&board=Jh8c3s", "Strong")
    page.get_by_text("What should I do?").click()
    page.get_by_label("Pot, with every bet in it").fill("150")
    page.get_by_label("What a call costs you").fill("50")
    expect(page.locator("#price")).to_contain_text("You pay 50 for a pot of 200")
    app.open("#hand?cards=AsJd9h9d&board=Jh8c3s&total=150&bet=50", "you need to win 25%")
    page.get_by_label("How tight").select_option("very-tight")
    expect(page.locator("#price")).to_contain_text("three of a kind or better")


def test_names_bets_folds_and_the_button(app):
    page = app.open("#showdown?p=2s3d&p=2h3c&board=AsKsQdJcTh", "split the pot")
    app.press("Add player")
    page.get_by_label("Bets, folds and names").check()
    page.get_by_label("Player 3 folded").check()
    page.get_by_label("Player 1's name").fill("<b>Ann</b>")
    for player, bet in enumerate(("2,50", "2.50", "0.05"), 1):
        page.get_by_label(f"Player {player}'s bet").fill(bet)
    expect(app.status).to_contain_text("<b>Ann</b> takes 2.53 and Player 2 takes 2.52")
    page.get_by_label("Player 1 has the button").check()
    expect(app.status).to_contain_text("Player 2 takes 2.53")
    link = page.url
    app.open("#hand")
    page.goto(link)
    expect(app.status).to_contain_text("Player 2 takes 2.53")
    expect(page.get_by_label("Player 1's bet")).to_have_value("2,50")


def test_a_shared_card_offers_separate_decks(app):
    app.open("#showdown?p=4c5c6c7c8c&p=4c5d6h7d8s")
    expect(app.alert).to_contain_text("4c (Four of Clubs) appears twice")
    app.press("Use separate decks")
    expect(app.status).to_contain_text("Separate decks are on")


def test_changing_a_card_elsewhere_keeps_the_showdown(app):
    address = "#showdown?p=KhKd&p=AsQc&p=7s7c&board=KsQd9h5c2d&bets=25,25,5&folded=3&name=Ann"
    page = app.open(address, "Ann takes 55")
    page.get_by_role("link", name="Hand", exact=True).click()
    app.press("Take back Two, Diamonds", "Three of Diamonds")
    page.get_by_role("link", name="Showdown").click()
    expect(app.status).to_contain_text("Ann takes 55")
    page.get_by_role("link", name="Odds").click()
    expect(page).to_have_url(app.url + "#odds?p=KhKd&p=AsQc&board=KsQd9h5c3d&dead=7s7c")
    page.get_by_role("link", name="Showdown").click()
    expect(app.status).to_contain_text("Ann takes 55")
    page.get_by_label("Bets, folds and names").uncheck()
    expect(app.status).to_contain_text("Player 1 wins")
    expect(app.status).not_to_contain_text("takes")


def test_cards_carry_over_and_the_link_can_be_copied(app):
    page = app.open("#showdown?p=AhKh&p=9s9c&board=9h7h2c3d", "Player 2 leads")
    page.get_by_role("link", name="Hand", exact=True).click()
    expect(app.status).to_contain_text("flush draw")
    page.get_by_role("link", name="Odds").click()
    expect(app.status).to_contain_text("15.91%")
    app.press("Copy link")
    assert re.search(
        r"#odds\?p=AhKh&p=9s9c&board=9h7h2c3d$", page.evaluate("navigator.clipboard.readText()")
    )
