import pytest

from zhengyin.tutor.records.store import Store


@pytest.fixture(scope="session")
def contents():
    """All that two machines with the same records must agree on."""

    def read(store: Store) -> list[list[tuple]]:
        queries = (
            "SELECT id, learner, time, lesson, text, pinyin, standard, method, scores FROM attempts",
            "SELECT attempt, flac FROM recordings",
            "SELECT * FROM facts",
            "SELECT * FROM deleted",
        )
        with store.reading() as connection:
            return [sorted(connection.execute(query)) for query in queries]

    return read
