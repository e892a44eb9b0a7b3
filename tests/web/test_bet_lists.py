def test_the_forms_own_list_of_bets_is_never_thousands(page):
    page.ask("#showdown?p=AsAd&p=KsKd&board=2c3c4h9d9h&bets=5,100")
    assert "takes 10" in page.text("status")
