from tests.support.services import services  # noqa: F401
