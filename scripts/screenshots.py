"""Retake the README's pictures: `python3 -m scripts.screenshots`."""

from base64 import b64encode

from poker.site.build import site_files
from scripts.environment import ROOT, enter
from scripts.serving import serving

PHONE = {"width": 390, "height": 844}
# For each picture, its phones: an address, and text that shows once the screen is whole.
PICTURES = {
    "screenshot.png": {
        "#play?game=holdem&seed=7": "Your turn",
        "#hand?cards=AhKh&board=Jh8h3s&total=150&bet=50": "You pay 50",
        "#showdown?p=Js7d&p=Jc6h&board=Jh5c5d2s4c": "The best fives",
        "#review": "Try an example",
    },
}
_FRAME = "width:390px;border-radius:28px;border:6px solid #16211d"


def main() -> None:
    enter("scripts.screenshots")
    from playwright.sync_api import sync_playwright

    from scripts.chromium import chromium

    path = chromium()
    with serving(site_files()) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        page = browser.new_page(reduced_motion="reduce")
        for name, phones in PICTURES.items():
            page.set_viewport_size(PHONE)  # type: ignore[arg-type]
            images = ""
            for address, text in phones.items():
                page.goto(server.url + address)
                page.locator("main").get_by_text(text).first.wait_for(timeout=120_000)
                if address == "#review":
                    page.get_by_role("button", name=text).press("Enter")
                    page.get_by_text("Your costliest leak: ").wait_for(timeout=120_000)
                    page.get_by_label("Hands judged").wait_for(state="detached", timeout=120_000)
                page.wait_for_timeout(3000)
                data = b64encode(page.screenshot()).decode()
                images += f'<img style="{_FRAME}" src="data:image/png;base64,{data}">'
            sheet = browser.new_page()
            sheet.set_content(f'<p style="display:flex;gap:16px;width:max-content">{images}</p>')
            sheet.locator("p").screenshot(path=ROOT / "docs" / name, omit_background=True)
            print(f"Wrote docs/{name}")


if __name__ == "__main__":
    main()
