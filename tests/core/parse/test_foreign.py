import warnings

import pytest

GERMAN = "Die alte Lehrerin kaufte einen Tisch. Sie streicht ihn morgen."


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (GERMAN, "'de'"),
        ("Marie a perdu ses clés dans le jardin, mais elle ne les cherche pas.", "'fr'"),
        ("Анна потеряла ключи в саду, но она их не ищет.", "another script"),
    ],
)
def test_a_text_in_another_language_is_named(resolve, text, language):
    with pytest.warns(UserWarning, match=f"language is 'en'.*in {language}"):
        resolve(text)


def test_a_component_warns_once(parser):
    component = parser.create_pipe("coref_rules")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        list(component.pipe(parser.pipe(["Nora lost her key.", "", GERMAN, GERMAN])))
        component(parser(GERMAN))
    assert len(caught) == 1


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "text",
    [
        "Flour 200 g, sugar 50 g, milk 20 ml, cream 10 ml, eggs, salt, butter, lemon zest",
        "Ludwig van Beethoven, Leonardo da Vinci, Charles de Gaulle, Otto von Bismarck",
        "She sang 'Non, je ne regrette rien' to them, and they asked her for more.",
        "Smith, J. A., Lee, E. O. (2019). Protein folding kinetics. Nature Methods 4.",
    ],
)
def test_lists_names_and_quotations_are_no_other_language(resolve, text):
    resolve(text)
