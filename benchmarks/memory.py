"""The worker's heap on the heaviest questions, and over many that are cancelled."""

from benchmarks.browser import open_worker
from benchmarks.report import print_table

WIDE = "22+,A2+,K2+,Q2+,J2+,T2+:0.5,92+:0.25"
HEAVY = {
    "ten random hands": "#odds?" + "&".join(["p=random"] * 10),
    "ten weighted ranges": "#odds?" + "&".join([f"p={WIDE}"] * 10),
    "a range and nine random hands": "#odds?p=15%25&" + "&".join(["p=random"] * 9),
    "any two against any two, on a flop": "#odds?p=random&p=random&board=Ks7h2h",
    "nine hands of five-card Omaha": "#odds?p=AhKhQd2c3c&" + "&".join(["p=random"] * 8),
    "seven hands of stud": "#odds?game=stud&p=AhKh&" + "&".join(["p=random"] * 6),
    "advice on five-card Omaha": "#hand?cards=AhKhQd2c3c&board=Jh8c3s",
    "advice on a draw hand": "#hand?cards=AhJh8h4h4c",
}


def main() -> None:
    with open_worker() as call:
        runs = ((title, call("screen", [address, 1500])) for title, address in HEAVY.items())
        print_table(
            ("Question", "Heap afterwards", "Longest slice", "Time"),
            (
                (
                    title,
                    _megabytes(run["heap"]),
                    f"{1000 * run['result']:.0f} ms",
                    f"{run['ms'] / 1000:.1f} s",
                )
                for title, run in runs
            ),
        )
        addresses = list(HEAVY.values())
        heaps = [call("screen", [addresses[job % len(HEAVY)], 6])["heap"] for job in range(200)]
        print_table(
            ("Cancelled jobs", "Heap"), ((n, _megabytes(heaps[n - 1])) for n in (10, 100, 200))
        )


def _megabytes(size: int) -> str:
    return f"{size / 1e6:.0f} MB"
