# For each selector, changes to the training config when it learns from the corpora of corpora.yml.

ranker:
  # Most of the links are English, and a close fit to them carries over less well.
  training.max_epochs: 3
  training.dropout: 0.35
  training.optimizer.L2: 0.5
  # The values of these features belong to one language, and the ranker learns from another.
  components.coref_rules.selector.without: &of_one_language
    [clause_opener, entity_label, first_word, governor, head_word, noun_class, plurality, predicate, sentence_end,
     verb_form, word_after, word_after_head, word_before]

encoder:
  components.coref_rules.selector.without: *of_one_language
