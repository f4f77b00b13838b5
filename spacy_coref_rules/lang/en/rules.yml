# The English rules. The first rule whose premise holds names the link, so narrow rules come before wide ones.
# In an example, [square brackets] mark the anaphor and {braces} the antecedent.
version: 1

definitions:
  apart:
    - not nested(anaphor, antecedent)
    - not copula_related(anaphor, antecedent)
  free:
    - not violates_principle_b(anaphor, antecedent)
    - not violates_principle_c(anaphor, antecedent)
    - not owns(anaphor, antecedent)
    - not copula_related(anaphor, antecedent)
  third_person:
    - anaphor.category = personal | possessive
    - anaphor.person = third
    - antecedent.person = third
    - not antecedent.category = relative
    - not antecedent.role = speaker_label
  agreeing:
    - third_person
    - agrees(anaphor, antecedent)
    - precedes(antecedent, anaphor)
    - not out_of_scope(antecedent, anaphor)
  fitting:
    - agreeing
    - anaphor.sort = antecedent.sort
    - not leans_against(anaphor, antecedent)
  person_and_subject:
    - fitting
    - anaphor.number = singular
    - anaphor.animacy = animate
    - antecedent.category = nominal
    - antecedent.role = subject
    - free
  person_and_other:
    - fitting
    - anaphor.number = singular
    - anaphor.animacy = animate
    - antecedent.category = nominal
    - not antecedent.role = modifier | predicative
    - free
  thing_and_subject:
    - fitting
    - antecedent.category = nominal
    - antecedent.role = subject
    - not antecedent.sort = time | quantity
    - free
  participants:
    - anaphor.category = pronoun
    - not anaphor.person = third
    - not antecedent.person = third
    - anaphor.number = antecedent.number
    - precedes(antecedent, anaphor)
  names:
    - anaphor.category = name
    - antecedent.category = name
    - precedes(antecedent, anaphor)
    - can_corefer(anaphor, antecedent)
    - not nested(anaphor, antecedent)
    - not distinct(anaphor, antecedent)
  nominals:
    - not distinct(anaphor, antecedent)
    - anaphor.category = nominal
    - antecedent.category = nominal
    - precedes(antecedent, anaphor)
    - can_corefer(anaphor, antecedent)
  description:
    - nominals
    - anaphor.category = noun
    - anaphor.definiteness = definite | demonstrative

rules:
  - name: relative
    description: A relative pronoun stands for the noun that its clause hangs on.
    certain: true
    premise:
      - anaphor.category = relative
      - hosts(antecedent, anaphor)
    positive:
      - 'Anna met {a sailor [who] had lost a leg}.'
    negative:
      - '{Anna} met a sailor [who] had lost a leg.'

  - name: apposition
    description: In MUC's scheme, an apposition is a mention of its host.
    certain: true
    premise:
      - anaphor.scheme = muc
      - anaphor.role = apposition
      - hosts(antecedent, anaphor)
    positive:
      - '{Ruth Oyama, [the new treasurer]}, signed it.'
    negative:
      - '{Paul} thanked Ruth Oyama, [the new treasurer].'

  - name: predicative
    description: In MUC's scheme, a predicative is a mention of its subject.
    certain: true
    premise:
      - anaphor.scheme = muc
      - anaphor.role = predicative
      - hosts(antecedent, anaphor)
      - can_corefer(anaphor, antecedent)
    positive:
      - '{Ruth} is [the new treasurer].'
    negative:
      - '{Ruth} met [the new treasurer].'

  - name: hinted_alias
    description: The user's hints list the two as names of one thing.
    certain: true
    premise:
      - hinted(anaphor, antecedent)
      - precedes(antecedent, anaphor)
    positive:
      - '{Initech} grew. [The Hive] hired more.'
    negative:
      - '{Globex} grew. [The Hive] hired more.'

  - name: speaker_label
    description: In a transcript, equal labels are one speaker.
    certain: true
    premise:
      - anaphor.role = speaker_label
      - antecedent.role = speaker_label
      - anaphor.voice = antecedent.voice
    positive:
      - "{Ida}: I am late.\nSam: No matter.\n[Ida]: I ran."
    negative:
      - "{Ida}: I am late.\n[Sam]: No matter.\nIda: I ran."

  - name: quoted_speaker
    description: A first person singular is the subject of the verb of saying, or the label of its turn.
    certain: true
    premise:
      - anaphor.category = pronoun
      - anaphor.person = first
      - anaphor.number = singular
      - speaks(antecedent, anaphor)
      - can_corefer(anaphor, antecedent)
    positive:
      - '"[I] need a ladder," said {Oscar}.'
    negative:
      - '"[I] saw {Oscar} there," said Nina.'

  - name: labelled_speaker
    description: Where turns are labelled, one speaker's first persons are one person.
    certain: true
    premise:
      - participants
      - anaphor.person = first
      - antecedent.person = first
      - anaphor.number = singular
      - has_voice(anaphor)
      - anaphor.voice = antecedent.voice
      - not quoted(anaphor)
      - not quoted(antecedent)
    positive:
      - "Ida: {I} am late.\nSam: No matter.\nIda: [I] ran."
    negative:
      - "Ida: {I} am late.\nSam: So am [I].\nIda: Good."

  - name: declared_alias
    description: The text gives a thing another name, or defines a term for it.
    certain: true
    premise:
      - anaphor.ground = alias
      - tied(anaphor, antecedent)
    positive:
      - 'Pellam Tools Ltd (the "{Seller}") makes saws. [The Seller] pays tax.'
    negative:
      - '{Pellam Tools Ltd} (the "Seller") makes saws. [The Buyer] pays tax.'

  - name: self_introduction
    description: A first person gives their name.
    certain: true
    premise:
      - anaphor.ground = introduction
      - tied(anaphor, antecedent)
    positive:
      - 'Hello, [I] am {Rosa Quill}.'
    negative:
      - 'Hello, [I] am not {Rosa Quill}.'

  - name: this_text
    description: A text calls itself "this Act", the last that it has named "that Act", and its date "this year".
    certain: true
    premise:
      - anaphor.ground = deixis
      - tied(anaphor, antecedent)
    positive:
      - 'This Act amends {the Fisheries Act}. Part 2 of [that Act] ends.'
    negative:
      - '{This Act} amends the Fisheries Act. Part 2 of [that Act] ends.'

  - name: former_or_latter
    description: The first or the second of the last two of a kind.
    certain: true
    premise:
      - anaphor.ground = order
      - tied(anaphor, antecedent)
    positive:
      - 'We sell {apples} and pears. [The former] are sweeter.'
    negative:
      - 'We sell {apples} and pears. [The latter] are sweeter.'

  - name: declared_description
    description: The text says of just one named thing that it is what the description says.
    certain: true
    premise:
      - anaphor.ground = description
      - tied(anaphor, antecedent)
    positive:
      - '{Ruth Oyama} is a chemist. It rained. [The chemist] wept.'
    negative:
      - '{Ruth Oyama} is a chemist. Ida Lee is a chemist. [The chemist] wept.'

  - name: declared_relation
    description: The text says who is the head, the kin or a part of a named thing.
    certain: true
    premise:
      - anaphor.ground = relation
      - tied(anaphor, antecedent)
    positive:
      - '{Ruth Oyama}, the treasurer of Boeing, left. Few miss [Boeing''s treasurer].'
    negative:
      - '{Ruth Oyama}, the treasurer of Boeing, left. Few miss [Nokia''s treasurer].'

  - name: company_meant
    description: A presumption. A company is "we" after "at", "they" in its own clause, or "the firm" while it is the topic.
    premise:
      - anaphor.ground = company
      - tied(anaphor, antecedent)
    positive:
      - '{Boeing} hired Tom Lee. Lee will advise [the manufacturer].'
    negative:
      - '{Boeing} hired Tom Lee. Lee will advise [the mayor].'

  - name: name_after_lead
    description: A presumption. A report describes someone in its first sentence, and names them in the next.
    premise:
      - anaphor.ground = lead
      - tied(anaphor, antecedent)
    positive:
      - '{A nurse} has won the lottery. [Ruth Lee] bought one ticket.'
    negative:
      - '{A boy} has won the lottery. [Ruth Lee] bought one ticket.'

  - name: summarizing_noun
    description: A presumption. A new noun with "this" or "these" takes up a list, or a thing just introduced.
    premise:
      - anaphor.ground = summary
      - tied(anaphor, antecedent)
    positive:
      - 'She grows {wheat and barley}. [These crops] need sun.'
    negative:
      - 'She grows {wheat and barley}. [These workers] need rest.'

  - name: topic_of_heading
    description: A presumption. A pronoun that opens a section is what the heading names.
    premise:
      - anaphor.ground = heading
      - tied(anaphor, antecedent)
      - agrees(anaphor, antecedent)
    positive:
      - "{The printer}\n\n[It] jams often."
    negative:
      - "{The printers}\n\n[It] jams often."

  - name: reflexive
    description: A reflexive is bound in its own clause (principle A).
    premise:
      - anaphor.category = reflexive
      - binds(antecedent, anaphor)
      - anaphor.sentence = antecedent.sentence
      - anaphor.person = antecedent.person
      - can_corefer(anaphor, antecedent)
    positive:
      - 'Olga said that {Nina} had cut [herself].'
    negative:
      - '{Olga} said that Nina had cut [herself].'

  - name: reflexive_unbound
    description: A reflexive that is emphatic, or has no binder that agrees, takes an earlier phrase of its sentence.
    premise:
      - anaphor.category = reflexive
      - not bound_locally(anaphor)
      - anaphor.sentence = antecedent.sentence
      - precedes(antecedent, anaphor)
      - anaphor.person = antecedent.person
      - can_corefer(anaphor, antecedent)
    positive:
      - '{The mayor} [herself] opened the door.'
    negative:
      - '{Olga} said that Nina had cut [herself].'

  - name: addressee
    description: A second person is the one addressed by name, or the one spoken to.
    premise:
      - anaphor.category = pronoun
      - anaphor.person = second
      - addressed(antecedent, anaphor)
      - can_corefer(anaphor, antecedent)
    positive:
      - 'Can [you] hear me, {Oscar}?'
    negative:
      - 'Can [you] hear {Oscar}?'

  - name: same_turn
    description: First or second persons of one paragraph or turn of speech.
    premise:
      - participants
      - anaphor.person = antecedent.person
      - anaphor.turn = antecedent.turn
      - anaphor.voice = antecedent.voice
      - anaphor.paragraph = antecedent.paragraph
    positive:
      - '{We} left early. [Our] train was at six.'
    negative:
      - '{I} waited. "[I] am coming," she called.'

  - name: next_paragraph
    description: First or second persons of neighbouring paragraphs, which may be the turns of two speakers.
    premise:
      - participants
      - anaphor.person = antecedent.person
      - anaphor.voice = antecedent.voice
      - not quoted(anaphor)
      - not quoted(antecedent)
      - not difference_above(anaphor.paragraph, antecedent.paragraph, 1)
    positive:
      - "{I} left early.\n\nLater [I] was sorry."
    negative:
      - "{I} waited.\n\n\"[I] am coming,\" she called."

  - name: narrator_singular
    description: '"I" outside quotations stays the writer, however many paragraphs lie between.'
    premise:
      - participants
      - anaphor.person = first
      - antecedent.person = first
      - anaphor.number = singular
      - anaphor.voice = antecedent.voice
      - not quoted(anaphor)
      - not quoted(antecedent)
    positive:
      - "{I} left early.\n\nThe party went on.\n\nLater [I] was sorry."
    negative:
      - "{I} waited.\n\n\"[I] am coming,\" she called."

  - name: narrator
    description: Any other first or second persons outside quotations, in different paragraphs.
    premise:
      - participants
      - anaphor.person = antecedent.person
      - anaphor.voice = antecedent.voice
      - not quoted(anaphor)
      - not quoted(antecedent)
    positive:
      - "{We} left early.\n\nThe party went on.\n\nLater [we] were sorry."
    negative:
      - "{I} waited.\n\n\"[I] am coming,\" she called."

  - name: other_turn
    description: First or second persons of different turns, which may have one speaker or one hearer.
    premise:
      - participants
      - anaphor.person = antecedent.person
      - not other_voice(anaphor, antecedent)
    positive:
      - '"{I} am cold." The fire had died. Nobody moved. "[I] will fetch wood."'
    negative:
      - "Ida: {I} am late.\nSam: So am [I].\nIda: Good."

  - name: reply
    description: The first person of one turn is the second person of another.
    premise:
      - participants
      - not anaphor.person = antecedent.person
      - not same_utterance(anaphor, antecedent)
      - free
    positive:
      - "Are {you} ready?\n\nYes, [I] am."
    negative:
      - '{I} think [you] are ready.'

  - name: participant_named
    description: A first or second person is someone named or described nearby.
    premise:
      - anaphor.category = pronoun
      - not anaphor.person = third
      - antecedent.person = third
      - antecedent.sort = person | organization
      - antecedent.animacy = animate
      - precedes(antecedent, anaphor)
      - can_corefer(anaphor, antecedent)
      - free
    positive:
      - '{Oscar} looked up. "[I] am busy."'
    negative:
      - '{The kettle} boiled. "[I] am busy."'

  - name: name_after_participant
    description: A name is someone who has spoken or been spoken to.
    premise:
      - anaphor.category = name
      - anaphor.sort = person
      - antecedent.category = pronoun
      - not antecedent.person = third
      - precedes(antecedent, anaphor)
      - can_corefer(anaphor, antecedent)
      - free
    positive:
      - '{You} are late. Sit down, [Oscar].'
    negative:
      - '{We} are late. Sit down, [Oscar].'

  - name: cataphora
    description: A pronoun in a fronted phrase or clause points forward to the subject.
    premise:
      - third_person
      - antecedent.category = nominal
      - fronted_before(anaphor, antecedent)
      - agrees(anaphor, antecedent)
      - free
    positive:
      - 'When [he] woke, {the farmer} fed the goats.'
    negative:
      - '[He] woke when {the farmer} fed the goats.'

  - name: possessive_of_subject
    description: A possessive refers to the subject of its own clause.
    premise:
      - fitting
      - compatible_possdet(anaphor, antecedent)
      - binds(antecedent, anaphor)
      - anaphor.sentence = antecedent.sentence
      - not nested(anaphor, antecedent)
      - free
    positive:
      - '{The farmer} sold [his] goats.'
    negative:
      - '{The farmers} sold [his] goats.'

  - name: pronoun_repeated
    description: A pronoun continues an earlier pronoun of its sentence.
    premise:
      - agreeing
      - antecedent.category = pronoun
      - anaphor.sentence = antecedent.sentence
      - free
    positive:
      - '{She} knew that [she] had won.'
    negative:
      - '{She} blamed [her].'

  - name: person_continued
    description: '"He" or "she" continues such a pronoun of an earlier sentence.'
    premise:
      - agreeing
      - anaphor.animacy = animate
      - not anaphor.animacy = inanimate
      - antecedent.category = pronoun
      - free
    positive:
      - '{She} sings well. [She] practises daily.'
    negative:
      - '{He} sings well. [She] practises daily.'

  - name: pronoun_continued
    description: Any other pronoun continues a pronoun of the sentence before.
    premise:
      - agreeing
      - antecedent.category = pronoun
      - not difference_above(anaphor.sentence, antecedent.sentence, 1)
      - free
    positive:
      - '{They} sing well. [They] practise daily.'
    negative:
      - '{He} sings well. [She] practises daily.'

  - name: pronoun_resumed
    description: A pronoun takes up a pronoun after a sentence or more without it.
    premise:
      - agreeing
      - antecedent.category = pronoun
      - free
    positive:
      - '{They} sing well. Nobody knows why. [They] never practise.'
    negative:
      - '{They} sing well. Nobody knows why. [It] takes practice.'

  - name: demonstrative_continued
    description: A pronoun continues a demonstrative of this sentence or the last.
    premise:
      - agreeing
      - antecedent.category = demonstrative
      - not difference_above(anaphor.sentence, antecedent.sentence, 1)
      - free
    positive:
      - 'Try {this}. [It] tastes of lemon.'
    negative:
      - 'Try {these}. [It] tastes of lemon.'

  - name: new_personal_subject
    description: A pronoun for a person refers to an earlier indefinite subject that fits it.
    premise:
      - person_and_subject
      - not antecedent.definiteness = determinate
    positive:
      - '{A woman} missed the ferry. [She] was furious.'
    negative:
      - '{A boy} missed the ferry. [She] was furious.'

  - name: personal_subject
    description: A pronoun for a person refers to any other earlier subject that fits it.
    premise:
      - person_and_subject
    positive:
      - '{My aunt} missed the ferry. [She] was furious.'
    negative:
      - '{My uncle} missed the ferry. [She] was furious.'

  - name: possible_person
    description: '"He" or "she" refers to an animal, or to a phrase of unknown class.'
    premise:
      - person_and_other
      - antecedent.sort = animal
    positive:
      - 'We fed {the dog}. [She] was hungry.'
    negative:
      - 'We rang {a bell}. [She] was hungry.'

  - name: personal_other
    description: A pronoun for a person refers to any other earlier phrase that fits it.
    premise:
      - person_and_other
    positive:
      - 'We rang {a plumber}. [She] came at once.'
    negative:
      - 'We rang {a bell}. [She] came at once.'

  - name: thing_subject
    description: '"It" or "they" refers to a subject of this sentence or the last that agrees with it.'
    premise:
      - thing_and_subject
      - not difference_above(anaphor.sentence, antecedent.sentence, 1)
    positive:
      - '{The ferries} were late. [They] often are.'
    negative:
      - '{The ferries} carried [them].'

  - name: remote_subject
    description: '"It" or "they" refers to such a subject further back.'
    premise:
      - thing_and_subject
    positive:
      - '{The ferries} were late. Nobody minded. [They] often are.'
    negative:
      - '{The ferry} was late. Nobody minded. [They] often are.'

  - name: thing_object
    description: '"It" or "they" refers to an earlier object that agrees with it.'
    premise:
      - fitting
      - antecedent.category = nominal
      - antecedent.role = object | indirect_object
      - not antecedent.sort = time | quantity
      - free
    positive:
      - 'Nina baked {a cake}. We ate [it].'
    negative:
      - 'Nina baked {two cakes}. We ate [it].'

  - name: collective
    description: '"They" refers to a body of people named in the singular.'
    premise:
      - third_person
      - anaphor.number = plural
      - antecedent.number = singular
      - antecedent.extension = set
      - precedes(antecedent, anaphor)
      - free
    positive:
      - '{The jury} returned. [They] looked tired.'
    negative:
      - '{The door} opened. [They] looked tired.'

  - name: singular_they
    description: '"They" refers to one person whose gender is not given.'
    premise:
      - third_person
      - anaphor.number = plural
      - antecedent.category = nominal
      - antecedent.number = singular
      - antecedent.sort = person
      - precedes(antecedent, anaphor)
      - can_corefer(anaphor, antecedent)
      - free
    positive:
      - '{Someone} has left [their] umbrella.'
    negative:
      - '{My sister} has left [their] umbrella.'

  - name: pronoun_remote
    description: A pronoun refers to any other phrase that agrees with it.
    premise:
      - agreeing
      - free
    positive:
      - 'We sat under {an oak}. [Its] leaves were turning.'
    negative:
      - 'We sat under {two oaks}. [Its] leaves were turning.'

  - name: demonstrative
    description: A demonstrative pronoun refers to a phrase of this sentence or the last two.
    premise:
      - anaphor.category = demonstrative
      - antecedent.person = third
      - precedes(antecedent, anaphor)
      - agrees(anaphor, antecedent)
      - not difference_above(anaphor.sentence, antecedent.sentence, 2)
      - free
      - apart
    positive:
      - 'She grows {beans}. [These] need little water.'
    negative:
      - 'She grows {rice}. [These] need little water.'

  - name: thing_name_as_modifier
    description: A name that cannot be a person's is repeated as the modifier of another word.
    premise:
      - names
      - anaphor.role = modifier | predicative
      - not anaphor.animacy = animate
      - same_name(anaphor, antecedent)
    positive:
      - '{Boeing} grew. A [Boeing] engineer spoke.'
    negative:
      - '{Boeing} grew. An [Airbus] engineer spoke.'

  - name: same_name_as_modifier
    description: Any other name is repeated as the modifier of another word.
    premise:
      - names
      - anaphor.role = modifier | predicative
      - same_name(anaphor, antecedent)
    positive:
      - '{Obama} won. An [Obama] adviser spoke.'
    negative:
      - '{Obama} won. A [Romney] adviser spoke.'

  - name: same_unknown_name
    description: A word of no known class is repeated with a capital, which may only be that of a heading.
    premise:
      - names
      - not maximal(anaphor.sort)
      - same_name(anaphor, antecedent)
    positive:
      - 'They play {Quillon}. I like [Quillon] too.'
    negative:
      - 'They play {Quillon}. I like [Zorbex] too.'

  - name: same_name
    description: A name is repeated.
    premise:
      - names
      - same_name(anaphor, antecedent)
    positive:
      - '{Oslo} is cold. I still love [Oslo].'
    negative:
      - '{Mr. Okafor} bowed. [Mrs. Okafor] smiled.'

  - name: alias
    description: Two known names of one thing.
    premise:
      - names
      - alias(anaphor, antecedent)
    positive:
      - 'She moved to {the United Kingdom}. [The UK] suited her.'
    negative:
      - 'She moved to {France}. [The UK] suited her better.'

  - name: acronym
    description: A name and its initials.
    premise:
      - names
      - acronym(anaphor, antecedent)
    positive:
      - '{The European Space Agency} built it. [ESA] was proud.'
    negative:
      - '{The European Space Agency} built it. [NASA] was proud.'

  - name: person_name
    description: A person's name is shortened, lengthened or replaced by a nickname.
    premise:
      - names
      - anaphor.sort = person
      - antecedent.sort = person
      - matching_names(anaphor, antecedent)
    positive:
      - '{William Okafor} bowed. [Bill Okafor] was polite.'
    negative:
      - '{Grace Okafor} bowed. [Helen Okafor] smiled.'

  - name: name_part
    description: Any other name is shortened or lengthened.
    premise:
      - names
      - matching_names(anaphor, antecedent)
    positive:
      - '{Harvard University} is old. [Harvard] is also rich.'
    negative:
      - '{Harvard University} is old. [Yale University] is too.'

  - name: same_bearer
    description: Two names that do not match as they are written, but that the document gives to one bearer.
    certain: true
    premise:
      - anaphor.ground = name
      - tied(anaphor, antecedent)
      - not matching_names(anaphor, antecedent)
      - not acronym(anaphor, antecedent)
    positive:
      - '{Zoë Márkus} won. We cheered [Zoe Markus].'
    negative:
      - '{Zoë Márkus} won. We cheered [Zoe Martin].'

  - name: repeated_phrase
    description: A definite phrase is repeated word for word.
    premise:
      - nominals
      - anaphor.definiteness = determinate
      - same_wording(anaphor, antecedent)
      - apart
      - free
    positive:
      - '{The red door} was shut. I opened [the red door].'
    negative:
      - '{The red door} was shut. I opened [the blue door].'

  - name: demonstrative_same_head
    description: A phrase with "this" or "that" has the head of an earlier one, and adds nothing to it.
    premise:
      - description
      - anaphor.definiteness = demonstrative
      - same_head(anaphor, antecedent)
      - anaphor.number = antecedent.number
      - not adds_modifier(anaphor, antecedent)
      - apart
      - free
    positive:
      - 'I found {a rusty key}. [This key] was bent.'
    negative:
      - 'I found {a rusty key}. [This golden key] was lost.'

  - name: same_head_nearby
    description: A definite phrase has the head of one in the last few sentences, and adds nothing to it.
    premise:
      - description
      - same_head(anaphor, antecedent)
      - anaphor.number = antecedent.number
      - not adds_modifier(anaphor, antecedent)
      - not anaphor.sort = time | quantity
      - not difference_above(anaphor.sentence, antecedent.sentence, 3)
      - apart
      - free
    positive:
      - 'I found {a rusty key}. [The key] was bent.'
    negative:
      - 'I found {a rusty key}. [The golden key] was lost.'

  - name: same_head
    description: A definite phrase has the head of an earlier one, and adds nothing to it.
    premise:
      - description
      - same_head(anaphor, antecedent)
      - anaphor.number = antecedent.number
      - not adds_modifier(anaphor, antecedent)
      - apart
      - free
    positive:
      - 'I found {a rusty key}. [The key] was bent.'
    negative:
      - 'I found {a rusty key}. [The golden key] was lost.'

  - name: same_possession
    description: A possessed phrase has the head of an earlier one, and adds nothing to it.
    premise:
      - nominals
      - anaphor.category = noun
      - anaphor.definiteness = possessed
      - same_head(anaphor, antecedent)
      - anaphor.number = antecedent.number
      - not adds_modifier(anaphor, antecedent)
      - apart
      - free
    positive:
      - 'I have {a new bicycle}. [My bicycle] is green.'
    negative:
      - 'I have {a new bicycle}. [My old bicycle] was green.'

  - name: same_head_modified
    description: A definite or possessed phrase has the head of an earlier one, and says more.
    premise:
      - nominals
      - anaphor.definiteness = determinate
      - same_head(anaphor, antecedent)
      - anaphor.number = antecedent.number
      - not conflicting_names(anaphor, antecedent)
      - not opposed_modifiers(anaphor, antecedent)
      - apart
      - free
    positive:
      - 'I found {a key}. [The rusty key] was bent.'
    negative:
      - 'I found {a lock}. [The rusty key] was bent.'

  - name: bare_repeated
    description: A phrase without an article is repeated.
    premise:
      - nominals
      - anaphor.definiteness = bare | quantified
      - same_core(anaphor, antecedent)
      - apart
      - free
    positive:
      - '{Parliament} met on Monday. Few people trust [parliament].'
    negative:
      - '{Parliament} met on Monday. Few people trust [politics].'
      - 'We took {a taxi}. They took [another taxi].'

  - name: described_before
    description: A description repeats what a title, an apposition or a predicative has said.
    premise:
      - description
      - described_as(antecedent, anaphor)
      - anaphor.number = antecedent.number
      - apart
      - free
    positive:
      - '{Ruth Oyama, a chemist}, won. [The chemist] wept.'
    negative:
      - '{Ruth Oyama, a chemist}, won. [The judge] wept.'

  - name: synonym
    description: A description is a synonym of an earlier noun.
    premise:
      - description
      - synonyms(anaphor, antecedent)
      - not same_head(anaphor, antecedent)
      - anaphor.number = antecedent.number
      - apart
      - free
    positive:
      - 'We saw {a movie}. [The film] was dull.'
    negative:
      - 'We saw {a movie}. [The seat] was hard.'

  - name: generalization
    description: A description is a more general word for an earlier noun.
    premise:
      - description
      - kind_of(antecedent, anaphor)
      - anaphor.number = antecedent.number
      - apart
      - free
    positive:
      - 'She owns {a poodle}. [The dog] is old.'
    negative:
      - 'She owns {a poodle}. [The cat] is old.'

  - name: name_then_description
    description: A description is of the class of an earlier name.
    premise:
      - description
      - antecedent.category = name
      - anaphor.sort = person | organization | place | event
      - anaphor.sort = antecedent.sort
      - anaphor.number = antecedent.number
      - apart
      - free
    positive:
      - '{Siemens} raised prices. [The firm] blamed costs.'
    negative:
      - '{Siemens} raised prices. [The woman] blamed costs.'

  - name: number_conflict
    description: A collective and a plural stand for one set.
    premise:
      - description
      - not anaphor.number = antecedent.number
      - anaphor.extension = set
      - antecedent.extension = set
      - anaphor.sort = person | organization
      - antecedent.sort = person | organization
      - apart
      - free
    positive:
      - '{The crew} came ashore. [The men] were hungry.'
    negative:
      - '{The captain} came ashore. [The men] were hungry.'

  - name: compatible_description
    description: A description or a name is of the class of an earlier phrase.
    premise:
      - nominals
      - anaphor.definiteness = determinate
      - anaphor.sort = antecedent.sort
      - maximal(anaphor.sort)
      - maximal(antecedent.sort)
      - anaphor.number = antecedent.number
      - not both_names(anaphor, antecedent)
      - not same_head(anaphor, antecedent)
      - not difference_above(anaphor.sentence, antecedent.sentence, 3)
      - apart
      - free
    positive:
      - '{A burglar} broke in. [The man] took nothing.'
    negative:
      - '{A storm} broke out. [The man] took shelter.'

  - name: description_after_pronoun
    description: A name or a description is someone who has so far been a pronoun.
    premise:
      - anaphor.category = name | noun
      - anaphor.definiteness = determinate
      - anaphor.sort = person
      - antecedent.category = personal | possessive
      - antecedent.person = third
      - precedes(antecedent, anaphor)
      - agrees(anaphor, antecedent)
      - not difference_above(anaphor.sentence, antecedent.sentence, 1)
      - apart
      - free
    positive:
      - '{She} was tired. [Olga] had walked all day.'
    negative:
      - '{She} said that [Olga] had walked all day.'
