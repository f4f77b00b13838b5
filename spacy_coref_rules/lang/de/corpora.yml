# The corpora that the bundled German models learn from. docs/training.md describes the keys.

# Selectors know rules by name, so English links teach them too.
- folder: gum
  borrowed_from: en

# In the news texts nearly every pronoun has an easy antecedent, and learning from them makes the ranker too eager.
- folder: assets/written/de
  name: Model-labelled German texts of spacy-coref-rules
  author: The spacy-coref-rules contributors
  license: MIT
  files: "*.sgml"
  ranker_only: true
  train:
    only: [comments]
  dev:
    only: [news]

# Only scored on: learning from the plays makes the ranker worse on the pronouns of real news.
- folder: gerdracor-coref
  name: GerDraCor-Coref
  author: Janis Pagel and Nils Reiter
  license: CC0 1.0
  url: https://github.com/quadrama/gerdracor-coref
  commit: 3e6f6bbbb5388de85ba2e2b125b8ceebbb45ffb5
  files: conll/part/*.conll
  adapt: plays.lay_out_speakers
  # Plays in prose only: verse starts every line with a capital, which misleads the tagger and hides polite "Sie".
  dev:
    only: ["Egmont_*", "Freigeist_*", "Manuscript_*", "Waldemar_*"]
