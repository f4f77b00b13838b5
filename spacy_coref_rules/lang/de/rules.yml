# The German rules. The first rule whose premise holds names the link, so narrow rules come before wide ones.
# In an example, [square brackets] mark the anaphor and {braces} the antecedent.
# A rule that means what an English rule means has its name. "ident." names are those of Hartrumpf (2001),
# Figure 1, and the first examples of those rules are the paper's.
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
    - not antecedent.category = relative | reflexive
    - not antecedent.lemma = man | nichts | alles
  agreeing:
    - third_person
    - agrees(anaphor, antecedent)
    - precedes(antecedent, anaphor)
    - not out_of_scope(antecedent, anaphor)
  continuing:
    - agreeing
    - not anaphor.lemma = es
    - not antecedent.lemma = es | das | dies
  fitting:
    - agreeing
    - antecedent.category = nominal
    - not leans_against(anaphor, antecedent)
    # In "um Max zu sehen, kam er", the pronoun is the understood subject of the earlier clause.
    - not binds(anaphor, antecedent)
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
    - not anaphor.lemma = man | nichts | alles | etwas
    # Times, measures and the nouns of idioms ("in der Tat", "am Ende") recur without referring back.
    - anaphor.sort = person | animal | organization | place | object | event | abstract
    - not anaphor.lemma = ende | anfang | beispiel | teil | grund | tat | weise | art | seite | blick | sinn
    - precedes(antecedent, anaphor)
    - can_corefer(anaphor, antecedent)
  description:
    - nominals
    - anaphor.category = noun
    - anaphor.definiteness = definite | demonstrative
  pointing:
    - anaphor.category = demonstrative
    - antecedent.category = nominal
    - not antecedent.lemma = man | nichts | alles | etwas
    - precedes(antecedent, anaphor)
    - agrees(anaphor, antecedent)
    - not difference_above(anaphor.sentence, antecedent.sentence, 1)
    - not owns(anaphor, antecedent)
    - not binds(antecedent, anaphor)
    - apart

rules:
  - name: relative
    description: A relative pronoun stands for the noun that its clause hangs on.
    certain: true
    premise:
      - anaphor.category = relative
      - hosts(antecedent, anaphor)
    positive:
      - 'Anna kennt {einen Seemann, [der] ein Bein verloren hat}.'
      - 'Anna kennt {einen Seemann, [dessen] Schiff gesunken ist}.'
    negative:
      - '{Paul} kennt einen Seemann, [der] ein Bein verloren hat.'

  - name: apposition
    description: In MUC's scheme, an apposition is a mention of its host.
    certain: true
    premise:
      - anaphor.scheme = muc
      - anaphor.role = apposition
      - hosts(antecedent, anaphor)
    positive:
      - '{Ruth Berger, [die neue Direktorin]}, hat unterschrieben.'
    negative:
      - '{Paula} dankte Ruth Berger, [der neuen Direktorin].'

  - name: predicative
    description: In MUC's scheme, a predicative is a mention of its subject.
    certain: true
    premise:
      - anaphor.scheme = muc
      - anaphor.role = predicative
      - hosts(antecedent, anaphor)
      - can_corefer(anaphor, antecedent)
    positive:
      - '{Ruth} ist [die neue Direktorin].'
    negative:
      - '{Ruth} trifft [die neue Direktorin].'

  - name: hinted_alias
    description: The user's hints list the two as names of one thing.
    certain: true
    premise:
      - hinted(anaphor, antecedent)
      - precedes(antecedent, anaphor)
    positive:
      - '{Initech} wächst. [The Hive] stellt Leute ein.'
    negative:
      - '{Globex} wächst. [The Hive] stellt Leute ein.'

  - name: speaker_label
    description: In a transcript, equal labels are one speaker.
    certain: true
    premise:
      - anaphor.role = speaker_label
      - antecedent.role = speaker_label
      - anaphor.voice = antecedent.voice
    positive:
      - "{Ida}: Ich komme zu spät.\nJan: Das macht nichts.\n[Ida]: Ich bin gerannt."
    negative:
      - "{Ida}: Ich komme zu spät.\n[Jan]: Das macht nichts.\nIda: Ich bin gerannt."

  - name: quoted_speaker
    description: '"Ich" or "mein" is the subject of the verb of saying, or the label of its turn.'
    certain: true
    premise:
      - anaphor.category = pronoun
      - anaphor.person = first
      - anaphor.number = singular
      - speaks(antecedent, anaphor)
      - can_corefer(anaphor, antecedent)
    positive:
      - '„[Ich] brauche eine Leiter“, sagte {Oskar}.'
    negative:
      - '„[Ich] habe {Oskar} gesehen“, sagte Nina.'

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
      - "Ida: {Ich} komme zu spät.\nJan: Das macht nichts.\nIda: [Ich] bin gerannt."
    negative:
      - "Ida: {Ich} komme zu spät.\nJan: [Ich] auch.\nIda: Gut."

  - name: declared_alias
    description: The text gives a thing another name, or defines a term for it.
    certain: true
    premise:
      - anaphor.ground = alias
      - tied(anaphor, antecedent)
    positive:
      - '{Karl Huber}, auch bekannt als [Kalle], lachte.'
    negative:
      - '{Karl Huber} traf [Kalle] und lachte.'

  - name: self_introduction
    description: A first person gives their name.
    certain: true
    premise:
      - anaphor.ground = introduction
      - tied(anaphor, antecedent)
    positive:
      - '[Ich] heiße {Jana Roth}.'
    negative:
      - '[Ich] kenne {Jana Roth}.'

  - name: this_text
    description: A text calls itself "this Act", the last that it has named "that Act", and its date "this year".
    certain: true
    premise:
      - anaphor.ground = deixis
      - tied(anaphor, antecedent)
    positive:
      - '{Dieser Vertrag} gilt ab Mai. Niemand darf [diesen Vertrag] ändern.'
    negative:
      - '{Dieser Vertrag} ersetzt einen alten Vertrag. Niemand kennt [jenen Vertrag].'

  - name: former_or_latter
    description: The first or the second of the last two of a kind.
    certain: true
    premise:
      - anaphor.ground = order
      - tied(anaphor, antecedent)
    positive:
      - '{Anna} traf Berta. [Erstere] lachte.'
    negative:
      - '{Anna} traf Berta. [Letztere] lachte.'

  - name: declared_description
    description: The text says of just one named thing that it is what the description says.
    certain: true
    premise:
      - anaphor.ground = description
      - tied(anaphor, antecedent)
    positive:
      - '{Ruth Oyama} ist Chemikerin. Es regnete. [Die Chemikerin] weinte.'
    negative:
      - '{Ruth Oyama} ist Chemikerin. [Die Richterin] weinte.'

  - name: declared_relation
    description: The text says who is the head, the kin or a part of a named thing.
    certain: true
    premise:
      - anaphor.ground = relation
      - tied(anaphor, antecedent)
    positive:
      - '{Ruth Berger} ist die Chefin von Siemens. Alle loben [die Chefin von Siemens].'
    negative:
      - '{Ruth Berger} ist die Chefin von Siemens. Alle loben [die Chefin von Nokia].'

  - name: company_meant
    description: A presumption. A company is "we" after "at", "they" in its own clause, or "the firm" while it is the topic.
    premise:
      - anaphor.ground = company
      - tied(anaphor, antecedent)
    positive:
      - '[Wir] bei {Siemens} bauen Züge.'
    negative:
      - '[Wir] kennen {Siemens} gut.'

  - name: name_after_lead
    description: A presumption. A report describes someone in its first sentence, and names them in the next.
    premise:
      - anaphor.ground = lead
      - tied(anaphor, antecedent)
    positive:
      - '{Eine Lehrerin} hat im Lotto gewonnen. [Ruth Berger] kaufte ein Los.'
    negative:
      - '{Ein Junge} hat im Lotto gewonnen. [Ruth Berger] kaufte ein Los.'

  - name: summarizing_noun
    description: A presumption. A new noun with "this" or "these" takes up a list, or a thing just introduced.
    premise:
      - anaphor.ground = summary
      - tied(anaphor, antecedent)
    positive:
      - 'Der Arzt fand {eine Zyste}. [Diese Läsion] ist harmlos.'
    negative:
      - 'Der Arzt fand {eine Zyste}. [Diese Klinik] ist neu.'

  - name: topic_of_heading
    description: A presumption. A pronoun that opens a section is what the heading names.
    premise:
      - anaphor.ground = heading
      - tied(anaphor, antecedent)
      - agrees(anaphor, antecedent)
    positive:
      - "{Der Drucker}\n\n[Er] klemmt oft."
    negative:
      - "{Die Presse}\n\n[Er] klemmt oft."

  - name: reflexive
    description: A reflexive is bound in its own clause (principle A).
    premise:
      - anaphor.category = reflexive
      - binds(antecedent, anaphor)
      - anaphor.sentence = antecedent.sentence
      - anaphor.person = antecedent.person
      - antecedent.sort = person
      - not antecedent.lemma = man
      - can_corefer(anaphor, antecedent)
    positive:
      - 'Olga sagt, dass {Nina} [sich] verletzt hat.'
      - '{Ich} wasche [mich].'
    negative:
      - '{Olga} sagt, dass Nina [sich] verletzt hat.'

  - name: addressee
    description: '"Du", "ihr" or the polite "Sie" is the one addressed by name, or the one spoken to.'
    premise:
      - anaphor.category = pronoun
      - anaphor.person = second
      - addressed(antecedent, anaphor)
      - can_corefer(anaphor, antecedent)
    positive:
      - '{Oskar}, kannst [du] mich hören?'
      - 'Können [Sie] mich hören, {Herr Braun}?'
    negative:
      - 'Kannst [du] {Oskar} hören?'

  - name: same_turn
    description: First or second persons of one paragraph or turn of speech.
    premise:
      - participants
      - anaphor.person = antecedent.person
      - anaphor.turn = antecedent.turn
      - anaphor.voice = antecedent.voice
      - anaphor.paragraph = antecedent.paragraph
    positive:
      - '{Wir} gingen früh. [Unser] Zug fuhr um sechs.'
      - 'Bitte nennen {Sie} mir [Ihre] Adresse.'
    negative:
      - '{Ich} wartete. „[Ich] komme“, rief sie.'

  - name: narrator
    description: First or second persons outside quotations, in different paragraphs.
    premise:
      - participants
      - anaphor.person = antecedent.person
      - anaphor.voice = antecedent.voice
      - not quoted(anaphor)
      - not quoted(antecedent)
    positive:
      - "{Ich} ging früh.\n\nSpäter tat es [mir] leid."
    negative:
      - "{Ich} wartete.\n\n„[Ich] komme“, rief sie."

  - name: other_turn
    description: First or second persons of different turns, which may have one speaker or one hearer.
    premise:
      - participants
      - anaphor.person = antecedent.person
      - not other_voice(anaphor, antecedent)
    positive:
      - '„{Ich} friere.“ Das Feuer war aus. Niemand stand auf. „[Ich] hole Holz.“'
    negative:
      - "Ida: {Ich} komme zu spät.\nJan: [Ich] auch.\nIda: Gut."

  - name: reply
    description: The first person of one turn is the second person of another.
    premise:
      - participants
      - not anaphor.person = antecedent.person
      - not same_utterance(anaphor, antecedent)
      - free
    positive:
      - "Bist {du} fertig?\n\nJa, [ich] bin fertig."
    negative:
      - '{Ich} glaube, dass [du] fertig bist.'

  - name: participant_named
    description: A quoted first or second person is someone named or described nearby.
    premise:
      - quoted(anaphor)
      - anaphor.number = singular
      - antecedent.number = singular
      - anaphor.category = pronoun
      - not anaphor.person = third
      - antecedent.person = third
      - antecedent.category = nominal
      - antecedent.sort = person
      - maximal(antecedent.sort)
      - not antecedent.lemma = man
      - precedes(antecedent, anaphor)
      - can_corefer(anaphor, antecedent)
      - free
    positive:
      - '{Oskar} sah auf. „[Ich] habe zu tun.“'
    negative:
      - '{Das Wasser} kochte. „[Ich] habe zu tun.“'

  - name: name_after_participant
    description: A name that is called out is someone who has been spoken to.
    premise:
      - anaphor.role = vocative | apposition
      - antecedent.person = second
      - anaphor.category = name
      - anaphor.sort = person
      - antecedent.category = pronoun
      - precedes(antecedent, anaphor)
      - can_corefer(anaphor, antecedent)
      - free
    positive:
      - '{Du} kommst spät. Was ist los, [Herr Braun]?'
    negative:
      - '{Wir} kommen spät. Was ist los, [Herr Braun]?'

  - name: cataphora
    description: A pronoun in a fronted phrase or clause points forward to the subject.
    premise:
      - third_person
      - fronted_before(anaphor, antecedent)
      - agrees(anaphor, antecedent)
      - free
    positive:
      - 'Als [er] aufwachte, fütterte {der Bauer} die Ziegen.'
    negative:
      - '[Er] wachte auf, als {der Bauer} die Ziegen fütterte.'

  - name: possessive_of_subject
    description: A possessive refers to the subject of its clause. Its stem agrees with the owner.
    premise:
      - anaphor.person = third
      - compatible_possdet(anaphor, antecedent)
      - binds(antecedent, anaphor)
      - not antecedent.lemma = das | dies
      - precedes(antecedent, anaphor)
      - anaphor.sentence = antecedent.sentence
      - not leans_against(anaphor, antecedent)
      - free
    positive:
      - '{Der Bauer} verkauft [seine] Ziege.'
      - '{Die Stadt} verkauft [ihren] Wald.'
    negative:
      - '{Die Bäuerin} verkauft [seine] Ziege.'

  - name: pronoun_repeated
    description: A pronoun continues an earlier pronoun of its sentence (ident.perspro_perspro).
    premise:
      - continuing
      - antecedent.category = pronoun
      - anaphor.sentence = antecedent.sentence
      - free
    positive:
      - '{Er} wusste, dass [er] gewonnen hatte.'
    negative:
      - '{Er} hat [ihn] beschuldigt.'

  - name: pronoun_continued
    description: A pronoun continues a pronoun of an earlier sentence (ident.perspro_perspro).
    premise:
      - continuing
      - antecedent.category = pronoun
      - not difference_above(anaphor.sentence, antecedent.sentence, 1)
      - free
    positive:
      - '{Sie} schreiben viel. Und [sie] lesen viel.'
    negative:
      - '{Sie} schreibt viel. Und [sie] lesen viel.'

  - name: neuter_continued
    description: A subject "es" continues another nearby. Most refer to nothing, so it is a rule of its own.
    premise:
      - agreeing
      - anaphor.lemma = es
      - antecedent.lemma = es
      - antecedent.role = subject
      - not difference_above(anaphor.sentence, antecedent.sentence, 1)
      - free
    positive:
      - 'Das Kind weint. {Es} hat Hunger. [Es] will essen.'
    negative:
      - '{Es} hat geklappt. Das Kind weint. Wir warten. [Es] will essen.'

  - name: personal_subject
    description: A singular pronoun refers to a person who is an earlier subject (ident.n_perspro).
    premise:
      - fitting
      - antecedent.number = singular
      - antecedent.sort = person
      - maximal(antecedent.sort)
      - antecedent.role = subject
      - free
    positive:
      - '{Meine Tante} verpasste den Zug. [Sie] war wütend.'
    negative:
      - '{Meine Tante} verpasste den Zug. [Sie] waren wütend.'

  - name: personal_other
    description: A singular pronoun refers to a person in another role (ident.n_perspro).
    premise:
      - fitting
      - antecedent.number = singular
      - antecedent.sort = person
      - maximal(antecedent.sort)
      - not antecedent.role = modifier | predicative
      - free
    positive:
      - 'Wir riefen {eine Ärztin}. [Sie] kam sofort.'
    negative:
      - 'Wir riefen {einen Arzt}. [Sie] kam sofort.'

  - name: thing_subject
    description: A pronoun refers to a thing or a plural that is an earlier subject (ident.n_perspro).
    premise:
      - fitting
      - antecedent.role = subject
      - not difference_above(anaphor.sentence, antecedent.sentence, 1)
      - free
    positive:
      - '{Der Zug} kam spät. [Er] war voll.'
      - '{Die Züge} kamen spät. [Sie] waren voll.'
    negative:
      - '{Der Zug} kam spät. Hören [Sie] mich?'

  - name: thing_object
    description: A pronoun refers to a thing or a plural that is an earlier object (ident.n_perspro).
    premise:
      - fitting
      - antecedent.role = object | indirect_object
      - not difference_above(anaphor.sentence, antecedent.sentence, 1)
      - free
    positive:
      - 'Der Mann liest {das Buch}. Er versteht [es] nicht.'
    negative:
      - 'Der Mann liest {die Zeitung}. Er versteht [es] nicht.'

  - name: gender_conflict
    description: A pronoun has the natural gender of a neuter noun for a person (ident.gend_conflict).
    premise:
      - third_person
      - antecedent.category = noun
      - antecedent.sort = person
      - maximal(antecedent.sort)
      - antecedent.gender = neuter
      - anaphor.number = singular
      - antecedent.number = singular
      - not anaphor.gender = antecedent.gender
      - compatible_gend_n_gend(anaphor.gender, antecedent.natural_gender)
      - precedes(antecedent, anaphor)
      - free
    positive:
      - '{Das Mädchen} lacht. [Sie] war stets so.'
    negative:
      - '{Das Mädchen} lacht. [Er] war stets so.'

  - name: collective
    description: A plural pronoun refers to a body of people named in the singular.
    premise:
      - third_person
      - not anaphor.number = singular
      - antecedent.category = noun
      - antecedent.number = singular
      - antecedent.extension = set
      - precedes(antecedent, anaphor)
      - free
    positive:
      - '{Die Mannschaft} kam zurück. [Sie] waren müde.'
    negative:
      - '{Die Tür} ging auf. [Sie] waren müde.'

  - name: pronoun_remote
    description: A pronoun other than "es" refers to any other phrase that agrees with it (ident.n_perspro).
    premise:
      - continuing
      - not binds(anaphor, antecedent)
      - free
    positive:
      - 'Wir saßen unter {einem Baum}. [Seine] Blätter waren gelb.'
    negative:
      - 'Wir saßen unter {einer Eiche}. [Seine] Blätter waren gelb.'

  - name: demonstrative
    description: '"Das" or "dies" refers to a neuter object just introduced. More often it stands for a clause.'
    premise:
      - pointing
      - anaphor.lemma = das | dies
      - antecedent.definiteness = indefinite
      - antecedent.role = object
      - maximal(antecedent.gender)
    positive:
      - 'Ich habe {ein Fahrrad}. [Das] ist rot.'
    negative:
      - 'Ich habe {einen Wagen}. [Das] ist gut.'

  - name: demonstrative_shift
    description: '"Der", "dieser" or "dessen" turns from the subject to the last object that agrees.'
    certain: true
    premise:
      - pointing
      - not anaphor.lemma = das | dies
      - antecedent.role = object | indirect_object
      - anaphor.role = subject | possessor
    positive:
      - 'Der Richter befragte {den Zeugen}. [Dieser] schwieg.'
      - 'Paul besucht {seinen Bruder} und [dessen] Frau.'
    negative:
      - 'Der Richter befragte {die Zeugin}. [Dieser] schwieg.'

  - name: demonstrative_other
    description: '"Der", "dieser" or "dessen" takes up any other phrase nearby.'
    premise:
      - pointing
      - not anaphor.lemma = das | dies
    positive:
      - 'Dann kam {ein Polizist}. [Der] war freundlich.'
    negative:
      - '{Der Polizist} kennt [dessen] Frau.'

  - name: same_name
    description: A name is repeated, in any case.
    premise:
      - names
      - same_name(anaphor, antecedent)
    positive:
      - '{Bremen} ist kalt. Trotzdem liebe ich [Bremen].'
      - '{Anna} kam spät. [Annas] Zug war ausgefallen.'
    negative:
      - '{Herr Berger} nickte. [Frau Berger] lächelte.'

  - name: alias
    description: Two known names of one thing.
    premise:
      - names
      - alias(anaphor, antecedent)
    positive:
      - 'Sie zog in {die USA}. [Amerika] gefiel ihr.'
    negative:
      - 'Sie zog nach {Frankreich}. [Amerika] gefiel ihr besser.'

  - name: acronym
    description: A name and its initials.
    premise:
      - names
      - acronym(anaphor, antecedent)
    positive:
      - '{Die Deutsche Bahn} baut. [Die DB] braucht Geld.'
    negative:
      - '{Die Deutsche Bahn} baut. [Die SPD] braucht Geld.'

  - name: person_name
    description: A person's name is shortened, lengthened or replaced by a nickname.
    premise:
      - names
      - anaphor.sort = person
      - antecedent.sort = person
      - matching_names(anaphor, antecedent)
    positive:
      - '{Wilhelm Berger} sprach lange. [Bergers] Rede war gut.'
    negative:
      - '{Helga Berger} nickte. [Petra Berger] lächelte.'

  - name: name_part
    description: Any other name is shortened or lengthened.
    premise:
      - names
      - matching_names(anaphor, antecedent)
    positive:
      - '{Werder Bremen} hat gewonnen. [Bremen] steht nun oben.'
    negative:
      - '{Werder Bremen} hat gewonnen. [Hamburg] steht nun unten.'

  - name: same_bearer
    description: Two names that do not match as they are written, but that the document gives to one bearer.
    certain: true
    premise:
      - anaphor.ground = name
      - tied(anaphor, antecedent)
      - not matching_names(anaphor, antecedent)
      - not acronym(anaphor, antecedent)
    positive:
      - '{Jürgen Möller} gewann. Wir lobten [Juergen Moeller].'
    negative:
      - '{Jürgen Möller} gewann. Wir lobten [Juergen Maier].'

  - name: repeated_phrase
    description: A definite phrase is repeated word for word.
    premise:
      - nominals
      - anaphor.definiteness = determinate
      - same_wording(anaphor, antecedent)
      - apart
      - free
    positive:
      - '{Die rote Tür} war zu. Ich öffnete [die rote Tür].'
    negative:
      - '{Die rote Tür} war zu. Ich öffnete [die blaue Tür].'

  - name: same_head
    description: A definite phrase repeats a head or a compound's base, and adds nothing (ident.similar_sem).
    premise:
      - description
      - same_head(anaphor, antecedent)
      - anaphor.number = antecedent.number
      - not adds_modifier(anaphor, antecedent)
      - apart
      - free
    positive:
      - '{Der Buchautor} las lange. Dann ging [der Autor].'
      - '{Die Großstädte} wachsen. [Die Städte] brauchen Wohnungen.'
      - 'Ich fand {einen rostigen Schlüssel}. [Der Schlüssel] war krumm.'
    negative:
      - 'Ich fand {einen rostigen Schlüssel}. [Der goldene Schlüssel] blieb verloren.'

  - name: same_head_modified
    description: A definite or possessed phrase has the head of an earlier indefinite one, and says more.
    premise:
      - nominals
      - anaphor.definiteness = determinate
      - same_head(anaphor, antecedent)
      - anaphor.number = antecedent.number
      - antecedent.definiteness = indefinite
      - not conflicting_names(anaphor, antecedent)
      - not adds_modifier(antecedent, anaphor)
      - apart
      - free
    positive:
      - 'Ich fand {einen Schlüssel}. [Der rostige Schlüssel] war krumm.'
    negative:
      - 'Ich fand {ein Schloss}. [Der rostige Schlüssel] war krumm.'
      - '{Das Schulamt} zögert. [Das Jugendamt] handelt.'
      - '{Das Amt} zögert. [Das Jugendamt] handelt.'

  - name: bare_repeated
    description: A noun that is used like a name, without a determiner, is repeated.
    premise:
      - nominals
      - anaphor.definiteness = bare
      - antecedent.definiteness = bare
      - anaphor.number = singular
      - anaphor.sort = person | organization | place
      - same_core(anaphor, antecedent)
      - apart
      - free
    positive:
      - '{Vater} kommt heute spät. Wir warten auf [Vater].'
    negative:
      - '{Vater} kommt heute spät. Wir warten auf [Mutter].'

  - name: described_before
    description: A description repeats what a title, an apposition or a predicative has said.
    premise:
      - description
      - described_as(antecedent, anaphor)
      - anaphor.number = antecedent.number
      - apart
      - free
    positive:
      - '{Bürgermeister Berger} kam. [Der Bürgermeister] war müde.'
    negative:
      - '{Bürgermeister Berger} kam. [Der Pfarrer] war müde.'

  - name: synonym
    description: A description is a synonym of an earlier noun (ident.similar_sem).
    premise:
      - description
      - similar_nouns(anaphor, antecedent)
      - not same_head(anaphor, antecedent)
      - anaphor.number = antecedent.number
      - apart
      - free
    positive:
      - '{Das Krankenhaus} ist alt. [Die Klinik] braucht Geld.'
    negative:
      - '{Das Krankenhaus} ist alt. [Die Schule] braucht Geld.'

  - name: generalization
    description: A description is a more general word for an earlier noun or a known place.
    premise:
      - description
      - kind_of(antecedent, anaphor)
      - not same_head(anaphor, antecedent)
      - anaphor.number = antecedent.number
      - apart
      - free
    positive:
      - 'Sie hat {einen Pudel}. [Das Tier] ist alt.'
      - '{Dresden} wächst. [Die Stadt] braucht Wohnungen.'
    negative:
      - 'Sie hat {einen Pudel}. [Die Katze] ist alt.'
      - '{Das Schulamt} zögert. [Das Jugendamt] handelt.'

  - name: name_then_description
    description: A description is of the class of an earlier name.
    premise:
      - description
      - antecedent.category = name
      - anaphor.sort = person | organization | place
      - maximal(anaphor.sort)
      - anaphor.sort = antecedent.sort
      - anaphor.number = antecedent.number
      - apart
      - free
    positive:
      - '{Die Siemens AG} erhöht die Preise. [Der Konzern] braucht Geld.'
    negative:
      - '{Die Siemens AG} erhöht die Preise. [Die Frau] braucht Geld.'

  - name: number_conflict
    description: An aggregate and a plural stand for one set (ident.num_conflict).
    premise:
      - description
      - antecedent.category = noun
      - not anaphor.number = antecedent.number
      - anaphor.extension = set
      - antecedent.extension = set
      - anaphor.sort = person | organization
      - antecedent.sort = person | organization
      - maximal(anaphor.sort)
      - maximal(antecedent.sort)
      - apart
      - free
    positive:
      - '{Der Vorstand} entschied über die Entlassungen. [Diese Männer] hatten keine Skrupel.'
    negative:
      - '{Der Direktor} entschied über die Entlassungen. [Diese Männer] hatten keine Skrupel.'

  - name: compatible_description
    description: A description or a name is of the class of an earlier phrase (ident.compatible_sem).
    premise:
      - nominals
      - anaphor.definiteness = determinate
      - anaphor.sort = antecedent.sort
      - maximal(anaphor.sort)
      - maximal(antecedent.sort)
      - not antecedent.lemma = man | nichts | alles | etwas
      - anaphor.number = antecedent.number
      - not both_names(anaphor, antecedent)
      - not same_head(anaphor, antecedent)
      - not difference_above(anaphor.sentence, antecedent.sentence, 3)
      - apart
      - free
    positive:
      - 'Die Polizei sucht {die Täter}. [Die Männer] sind bewaffnet.'
    negative:
      - 'Die Polizei sucht {die Waffen}. [Die Männer] sind geflohen.'

  - name: description_after_pronoun
    description: A name or a description is someone who has so far been a pronoun (ident.perspro_n).
    premise:
      - anaphor.category = name | noun
      - anaphor.definiteness = determinate
      - anaphor.sort = person
      - maximal(anaphor.sort)
      - antecedent.category = personal | possessive
      - antecedent.person = third
      - precedes(antecedent, anaphor)
      - agrees(anaphor, antecedent)
      - not difference_above(anaphor.sentence, antecedent.sentence, 1)
      - apart
      - free
    positive:
      - '{Sie} will die Welt ändern; und [die Wissenschaftlerin] macht sich frisch ans Werk.'
    negative:
      - '{Sie} sagt, dass [die Wissenschaftlerin] die Welt ändern will.'
