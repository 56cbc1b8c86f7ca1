import pytest

from clinrules.extractors.notes.resources import Forecast
from clinrules.extractors.notes.vocabulary import Vocabulary

VOCABULARY = Vocabulary(
    findings=(), arrivals=(), resources=("labs", "xray", "sedation"), resource_weights=(1, 1, 2)
)


@pytest.mark.parametrize(
    ("probabilities", "counts", "chosen"),
    [
        pytest.param([0.6, 0.1, 0], [0.9, 0.1, 0], [], id="none"),
        pytest.param([0.2, 0.3, 0.4], [0.1, 0.8, 0.1], ["xray"], id="one cannot be a double"),
        pytest.param(
            [0.4, 0.3, 0.1], [0, 0.1, 0.9], ["labs", "xray"], id="two, though neither is likely"
        ),
        pytest.param(
            [0.9, 0.8, 0.7], [0, 0, 1], ["labs", "xray", "sedation"], id="all that are likely"
        ),
        pytest.param([0.9, 0.4, 0], [0, 0.55, 0.45], ["labs", "xray"], id="torn takes the higher"),
    ],
)
def test_resources_add_up_to_the_predicted_count(probabilities, counts, chosen):
    needs = Forecast(VOCABULARY, probabilities, counts).needs(lean_higher=0.42)
    assert [name for name, need in needs.items() if need.needed] == chosen
