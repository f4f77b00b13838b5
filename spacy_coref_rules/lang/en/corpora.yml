# The corpora that the bundled English models learn from. docs/training.md describes the keys.

- folder: gum
  name: OntoGUM
  author: Amir Zeldes, Yilun Zhu, Sameer Pradhan and the annotators of GUM
  license: CC BY 4.0 (annotations); texts by genre, without those marked non-commercial
  url: https://github.com/amir-zeldes/gum
  commit: 72ce5ac14978a324c2fd18d49484e65292cbe316
  files: coref/ontogum/conllu/*.conllu
  train:
    listed_in: ["splits.md#train"]
    # The texts of these genres are for non-commercial use only.
    without: ["*_essay_*", "*_fiction_*", "*_letter_*", "*_podcast_*", "*_whow_*", "*_reddit_*"]
  dev:
    listed_in: ["splits.md#dev"]
    # These are published without their text.
    without: ["*_reddit_*"]

- folder: litbank
  name: LitBank
  author: David Bamman, Olivia Lewke and Anya Mansoor
  license: CC BY 4.0
  url: https://github.com/dbamman/litbank
  commit: 3e50db0ffc033d7ccbb94f4d88f6b99210328ed8
  files: coref/conll/*.conll
  also: [quotations/tsv/*.ann]
  coverage: partial
  train:
    # The dev and test documents of fold 0.
    without: ["15265_*", "158_*", "208_*", "2814_*", "351_*", "44_*", "6053_*", "60_*", "768_*", "940_*",
              "1023_*", "1155_*", "16357_*", "1661_*", "238_*", "271_*", "2807_*", "6593_*", "711_*", "730_*"]

- folder: gap
  name: GAP
  author: Kellie Webster, Marta Recasens, Vera Axelrod and Jason Baldridge
  license: Apache 2.0
  url: https://github.com/google-research-datasets/gap-coreference
  commit: 83135f26025cdd705c04f77e940d0c9201116b80
  files: gap-development.tsv
  coverage: sparse
  train: {}

- folder: assets/written/en
  name: Model-labelled English texts of spacy-coref-rules
  author: The spacy-coref-rules contributors
  license: MIT
  files: "*.sgml"
  ranker_only: true
  train: {}
