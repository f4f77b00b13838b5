title: "Train, score and package a coreference model"
description: |
  `spacy project run train` downloads the public corpora, parses them, fits a selector and scores it.
  `spacy project run train . --vars.corpora assets/sample` does the same offline on a small sample.
  `spacy project run package` then builds a wheel. See docs/training.md.

vars:
  lang: "en"
  # A folder with train/ and dev/, or else the place of the public corpora.
  corpora: "assets/corpora"
  # The NAME of a registered selector, coref_rules.NAME.v1.
  selector: "ranker"
  # For your own corpus: "bundled" keeps the bundled model unless it can improve on it; "nothing" learns anew.
  start: "bundled"
  # The pipeline that parses. Empty for the language's usual one.
  base: ""
  config: "configs/train.cfg"
  # The wheel is LANG_NAME-VERSION.
  name: "coref"
  version: "0.1.0"
  # What the lexicon is compiled from.
  lexicons: "assets/lexicons"
  wordnet: "/usr/share/wordnet"

directories: ["assets/corpora", "corpus", "training", "metrics", "packages"]

workflows:
  train: [fetch, prepare, fit, assemble, evaluate]

# On Windows the quotes reach the program. Only the package's own commands take them off.
commands:
  - name: fetch
    help: "Download and verify the public corpora, unless the folder has its own train/ and dev/"
    script:
      - 'python -m spacy_coref_rules fetch "${vars.corpora}" --lang ${vars.lang}'

  - name: prepare
    help: "Convert the corpus and parse it once"
    script:
      - 'python -m spacy_coref_rules prepare "${vars.corpora}" corpus/${vars.lang} --lang ${vars.lang} --base "${vars.base}"'
    deps:
      - "${vars.corpora}"
      - "spacy_coref_rules/lang/${vars.lang}/corpora.yml"
    outputs:
      - "corpus/${vars.lang}"

  - name: fit
    help: "Fit the selector on the parsed corpus"
    script:
      - >-
        python -m spacy_coref_rules configure "${vars.config}" corpus/${vars.lang}
        training/${vars.lang}/${vars.selector}/train.cfg --selector ${vars.selector} --start ${vars.start}
      - >-
        python -m spacy train training/${vars.lang}/${vars.selector}/train.cfg
        --output training/${vars.lang}/${vars.selector}
    deps:
      - "corpus/${vars.lang}"
    outputs:
      - "training/${vars.lang}/${vars.selector}/model-last"
    # Rules and lexicons shape the model too, and they can be anywhere.
    no_skip: true

  - name: assemble
    help: "Add the fitted component to the base pipeline, with licences, sources and scores"
    script:
      - >-
        python -m spacy_coref_rules assemble training/${vars.lang}/${vars.selector}/model-last
        corpus/${vars.lang} training/${vars.lang}/${vars.selector}/pipeline --start ${vars.start}
    deps:
      - "training/${vars.lang}/${vars.selector}/model-last"

  - name: evaluate
    help: "Score the pipeline on the dev split, and save the scores under metrics/"
    script:
      - >-
        python -m spacy_coref_rules evaluate training/${vars.lang}/${vars.selector}/pipeline
        corpus/${vars.lang}/dev.spacy --output metrics/${vars.lang}-${vars.selector}.json
    deps:
      - "training/${vars.lang}/${vars.selector}/pipeline"

  - name: package
    help: "Build a wheel of the pipeline under packages/"
    script:
      - >-
        python -m spacy package training/${vars.lang}/${vars.selector}/pipeline packages
        --name ${vars.name} --version ${vars.version} --build wheel --force
    deps:
      - "training/${vars.lang}/${vars.selector}/pipeline"

  - name: lexicon
    help: "Compile the language's bundled lexicon"
    script:
      - >-
        python -m spacy_coref_rules lexicon "${vars.lexicons}" spacy_coref_rules/lang/${vars.lang}/model/lexicon.bin
        --lang ${vars.lang} --wordnet "${vars.wordnet}"

  - name: bundle
    help: "Refit every selector that learns on the prepared public corpora, and replace the bundled models"
    script:
      - 'python -m spacy_coref_rules bundle "${vars.config}" corpus/${vars.lang} spacy_coref_rules/lang/${vars.lang}/model'
    deps:
      - "corpus/${vars.lang}"
