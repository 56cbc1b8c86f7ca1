import pytest


@pytest.fixture
def tables(tmp_path):
    def write(*texts):
        paths = [tmp_path / f"{at}.csv" for at in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text)
        return paths

    return write
