import pytest
from hypothesis import HealthCheck, settings

from poker.site.build import site_files

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site():
    return site_files()
