"""Common nouns by what they stand for. Compounds and words that are used alike are classed by them."""

from typing import NamedTuple

from ...core.traits import Sort


class Kind(NamedTuple):
    """Nouns for similar things, by their article."""

    sort: int
    general: str = ""  # words that can take up any of them, with their synonyms; at most five
    der: str = ""
    die: str = ""
    das: str = ""
    other: str = ""  # they decline like adjectives, or have no singular


# A kind's place here is its `noun_class`, which the bundled ranker has learned. Add new kinds at the end.
KINDS = {
    "man": Kind(
        Sort.PERSON,
        general="mann",
        der="""baron bruder bräutigam bub bursche cousin fürst gatte graf großvater herr herzog junge
            jüngling kaiser kerl knabe könig mann mönch neffe onkel opa papa papst prinz ritter schwager
            sohn vater vetter witwer""",
        das="brüderchen männchen söhnchen",
    ),
    "woman": Kind(
        Sort.PERSON,
        general="frau",
        die="""braut cousine dame frau großmutter hebamme hexe lady magd mama mutter nichte nonne oma
            prinzessin schwester tante tochter witwe""",
        das="fräulein mädchen mädel mütterchen schwesterchen töchterchen weib",
    ),
    "politician": Kind(
        Sort.PERSON,
        general="politiker",
        der="""amtsinhaber botschafter bürgermeister demokrat dezernent diktator diplomat fraktionschef
            gemeindevertreter generalsekretär gouverneur herrscher kandidat kanzler kommunist kämmerer
            landrat machthaber minister monarch ortsvorsteher parlamentarier parteichef politiker premier
            präsident rathauschef regierungschef senator sozialist staatschef staatssekretär verwaltungschef
            volksvertreter""",
        das="staatsoberhaupt stadtoberhaupt",
        other="abgeordnete beigeordnete delegierte grüne konservative liberale stadtverordnete",
    ),
    "leader": Kind(
        Sort.PERSON,
        general="chef",
        der="""bischof boss chef coach dekan direktor dirigent fabrikant funktionär führer general
            geschäftsführer gründer initiator intendant kapitän kardinal kommandant kommandeur leiter major
            manager oberst pastor pfarrer rektor sprecher trainer unternehmer vorsteher""",
        das="oberhaupt",
        other="beauftragte vorgesetzte vorsitzende",
    ),
    "professional": Kind(
        Sort.PERSON,
        der="""agent anwalt apotheker arbeiter architekt arzt assistent athlet autor bauer berater bildhauer
            biologe bote buchhalter bäcker chemiker detektiv dichter diener doktor dozent ermittler erzieher
            experte fischer forscher fotograf friseur förster gutachter gärtner handwerker hirte historiker
            ingenieur journalist jurist jäger kellner knecht koch kommissar komponist künstler landwirt
            lehrer läufer makler maler mechaniker mediziner meister metzger moderator musiker offizier
            pfleger philosoph physiker pilot planer polizist priester produzent professor profi prüfer
            pädagoge redakteur referent regisseur reporter richter schaffner schauspieler schriftsteller
            schäfer sekretär soldat spieler sportler stürmer sänger techniker torwart verfasser verkäufer
            verleger verteidiger wirt wissenschaftler ökonom""",
        die="fachkraft lehrkraft pflegekraft",
        das="model",
        other="beamte sachverständige",
    ),
    "party": Kind(
        Sort.PERSON,
        der="""anbieter arbeitgeber bauherr befürworter begleiter besitzer betreiber bewerber dieb
            eigentümer einbrecher erbe fahrer feind freund gastgeber gegner genosse halter held helfer
            hersteller händler inhaber investor kamerad kläger kollege konkurrent kontrahent kritiker käufer
            liebhaber mäzen mörder nachbar nachfolger organisator partner pächter rivale räuber sammler
            sieger sponsor terrorist träger täter veranstalter verlierer vermieter vertreter vorgänger
            zeuge""",
        die="geisel",
        das="opfer",
        other="angeklagte bekannte beschuldigte geliebte tote verantwortliche verdächtige verletzte",
    ),
    "resident": Kind(
        Sort.PERSON,
        general="mensch leute",
        der="anlieger anrainer anwohner bewohner bürger dörfler einwohner steuerzahler städter wähler",
        other="einheimische",
    ),
    "public": Kind(
        Sort.PERSON,
        general="mensch leute",
        der="""aktionär anhänger anleger arbeitnehmer ausländer besucher christ demonstrant fan flüchtling
            fußgänger gast häftling konsument kunde leser mensch mieter migrant mitarbeiter muslim nutzer
            passagier passant patient pendler radler rentner senior sparer student teilnehmer tourist
            urlauber verbraucher zuhörer zuschauer""",
        die="person",
        das="genie individuum mitglied",
        other="""angehörige angestellte arbeitslose beschäftigte beteiligte betroffene eltern erwachsene
            freiwillige geschwister gläubige jährige kranke leute reisende studierende verwandte""",
    ),
    "youth": Kind(
        Sort.PERSON,
        general="kind jugendliche",
        der="abiturient enkel gymnasiast lehrling prüfling schüler sprössling säugling teenager",
        die="waise",
        das="baby kind",
        other="auszubildende jugendliche",
    ),
    "national": Kind(
        Sort.PERSON,
        der="""afghane amerikaner araber belgier brite chinese däne engländer europäer franzose grieche
            holländer inder iraker iraner ire israeli italiener japaner niederländer norweger palästinenser
            portugiese russe schweizer serbe spanier syrer tscheche türke ukrainer österreicher""",
        other="deutsche",
    ),
    "animal": Kind(
        Sort.ANIMAL,
        general="tier",
        der="""adler affe biber bär dackel elefant esel fisch fuchs hahn hase hengst hirsch hund kater löwe
            papagei pudel schwan storch tiger vierbeiner vogel welpe wolf""",
        die="biene ente fliege gans henne hündin katze kuh maus ratte schlange spinne stute taube ziege",
        das="huhn insekt kalb kaninchen lamm pferd reh rind schaf schwein tier",
    ),
    "government": Kind(
        Sort.ORGANIZATION,
        general="regierung",
        der="bund magistrat senat",
        die="koalition opposition regierung",
        das="bündnis kabinett regime",
    ),
    "council": Kind(
        Sort.ORGANIZATION,
        general="gremium rat parlament",
        der="""aufsichtsrat ausschuss beirat betriebsrat bundesrat bundestag gemeinderat kreistag landtag
            rat stadtrat vorstand""",
        die="jury kammer kommission versammlung vertretung",
        das="gremium komitee parlament präsidium",
    ),
    "authority": Kind(
        Sort.ORGANIZATION,
        general="behörde",
        der="zoll",
        die="""armee aufsicht behörde bundeswehr direktion feuerwehr justiz polizei staatsanwaltschaft
            verwaltung""",
        das="amt dezernat gericht militär ministerium ressort",
    ),
    "company": Kind(
        Sort.ORGANIZATION,
        general="firma",
        der="betrieb discounter konzern sender verlag versorger",
        die="""ag agentur airline bank brauerei fabrik firma gesellschaft gmbh holding kasse molkerei post
            reederei versicherung werft""",
        das="unternehmen",
    ),
    "association": Kind(
        Sort.ORGANIZATION,
        general="verein organisation",
        der="chor club fc klub sv tsv verband verein",
        die="""bewegung gemeinschaft genossenschaft gewerkschaft initiative innung organisation stiftung
            vereinigung""",
    ),
    "faction": Kind(
        Sort.ORGANIZATION,
        general="partei",
        die="fraktion partei union",
    ),
    "institution": Kind(
        Sort.ORGANIZATION,
        general="einrichtung haus",
        der="hort kindergarten zoo",
        die="""akademie anstalt bibliothek bücherei bühne einrichtung hochschule kirche kita klinik oper
            redaktion schule tagesstätte uni universität""",
        das="archiv bistum gymnasium heim hospital institut klinikum krankenhaus museum spital theater",
    ),
    "team": Kind(
        Sort.ORGANIZATION,
        general="gruppe",
        der="nachwuchs stab",
        die="""band belegschaft bevölkerung delegation elf familie gruppe klasse leitung mannschaft truppe
            öffentlichkeit""",
        das="ensemble orchester paar personal publikum team volk",
    ),
    "town": Kind(
        Sort.PLACE,
        general="stadt ort",
        der="ort",
        die="gemeinde kommune metropole ortschaft stadt",
        das="dorf städtchen",
    ),
    "country": Kind(
        Sort.PLACE,
        general="land",
        der="freistaat staat",
        die="nation republik",
        das="königreich land",
    ),
    "district": Kind(
        Sort.PLACE,
        general="gebiet",
        der="bezirk kanton kiez kreis ortsteil stadtteil",
        die="altstadt gegend heimat innenstadt insel provinz region siedlung vorstadt zone",
        das="gebiet quartier revier viertel zentrum",
    ),
    "site": Kind(
        Sort.PLACE,
        general="gelände standort",
        der="acker airport flughafen flugplatz friedhof garten hafen hof markt park platz standort",
        die="deponie fläche wiese",
        das="areal feld gelände grundstück",
    ),
    "road": Kind(
        Sort.PLACE,
        general="straße strecke",
        der="damm pfad tunnel weg zubringer",
        die="allee autobahn chaussee gasse kreuzung piste route straße strecke trasse umgehung",
        das="gleis",
    ),
    "nature": Kind(
        Sort.PLACE,
        der="bach berg fluss forst kanal see strand teich wald",
        die="erde küste landschaft natur welt wüste",
        das="ausland gewässer meer tal ufer",
    ),
    "building": Kind(
        Sort.OBJECT,
        general="haus anlage",
        der="bahnhof bau bungalow dom laden palast saal speicher tempel turm",
        die="""arena brücke burg halle hütte immobilie kapelle kaserne mühle ruine scheune villa werkstatt
            wohnung""",
        das="""bad bauwerk café denkmal gebäude gefängnis haus hotel kino kloster kraftwerk lokal restaurant
            schloss stadion""",
    ),
    "vehicle": Kind(
        Sort.OBJECT,
        general="auto",
        der="bus hubschrauber jet kombi laster lkw pkw traktor transporter wagen zug",
        die="bahn fähre limousine lok",
        das="auto boot fahrzeug flugzeug motorrad rad schiff taxi",
    ),
    "device": Kind(
        Sort.OBJECT,
        general="gerät anlage",
        der="apparat automat computer drucker fernseher laptop motor ofen reaktor rechner roboter",
        die="ampel anlage heizung kamera lampe laterne maschine pumpe uhr waffe",
        das="gerät handy radio smartphone telefon windrad",
    ),
    "publication": Kind(
        Sort.OBJECT,
        general="buch",
        der="bildband essay krimi roman",
        die="biografie broschüre chronik zeitschrift zeitung",
        das="blatt buch heft magazin",
    ),
    "thing": Kind(
        Sort.OBJECT,
        der="""apfel ball baum becher boden brunnen container eimer hut kaffee koffer kopf kuchen käse
            mantel müll raum ring schirm schlüssel schrank schuh spiegel stein stuhl teller tisch wein
            zaun""",
        die="""aufnahme blume flasche hand hose jacke karte kiste mauer münze pflanze tafel tasche tasse
            tonne treppe tür wand ware""",
        das="""auge bett bild brot dach fenster foto gemälde glas herz kleid messer paket plakat schild
            wasser zelt zimmer""",
    ),
    "money": Kind(
        Sort.OBJECT,
        general="geld",
        der="betrag etat fonds gewinn haushalt kredit lohn umsatz verlust zuschuss",
        die="abgabe gebühr miete rente spende steuer subvention summe währung",
        das="budget darlehen defizit einkommen gehalt geld vermögen",
        other="kosten schulden",
    ),
    "festivity": Kind(
        Sort.EVENT,
        general="fest aktion",
        der="auftritt karneval wettbewerb",
        die="aktion ausstellung feier gala kampagne messe partie party premiere schau show veranstaltung",
        das="fest festival konzert match spektakel spiel turnier",
    ),
    "meeting": Kind(
        Sort.EVENT,
        general="sitzung",
        der="besuch gipfel kongress parteitag prozess termin",
        die="abstimmung demonstration fahrt konferenz reise sitzung tagung verhandlung wahl",
        das="gespräch treffen verfahren",
    ),
    "conflict": Kind(
        Sort.EVENT,
        general="streit",
        der="aufstand kampf konflikt krieg protest streik streit zank",
        die="auseinandersetzung debatte diskussion kontroverse",
        das="duell",
    ),
    "incident": Kind(
        Sort.EVENT,
        general="vorfall tat unfall",
        der="""absturz angriff anschlag brand diebstahl einbruch einsatz mord skandal sturm unfall vorfall
            zwischenfall überfall""",
        die="affäre attacke dürre explosion flut katastrophe krise panne tat tragödie trockenheit",
        das="attentat erdbeben ereignis feuer hochwasser unglück unwetter verbrechen",
    ),
    "undertaking": Kind(
        Sort.EVENT,
        general="projekt maßnahme",
        der="abriss anbau ausbau umbau umzug verkauf versuch",
        die="""erweiterung fusion investition maßnahme modernisierung privatisierung reform renovierung
            sanierung""",
        das="experiment programm projekt vorhaben",
    ),
    "decision": Kind(
        Sort.ABSTRACT,
        general="beschluss schritt",
        der="bescheid beschluss entscheid entschluss rücktritt schritt verzicht",
        die="ablehnung absage entscheidung genehmigung kündigung zusage zustimmung",
        das="urteil verbot votum",
    ),
    "proposal": Kind(
        Sort.ABSTRACT,
        general="vorschlag projekt",
        der="antrag kompromiss plan vorschlag vorstoß",
        die="forderung idee lösung strategie variante",
        das="angebot modell",
    ),
    "document": Kind(
        Sort.ABSTRACT,
        general="konzept",
        der="bericht brief entwurf katalog text vertrag",
        die="analyse erklärung expertise liste studie umfrage untersuchung vereinbarung vorlage",
        das="abkommen dokument gutachten konzept papier protokoll schreiben",
    ),
    "law": Kind(
        Sort.ABSTRACT,
        general="regelung gesetz",
        der="erlass paragraf",
        die="novelle regel regelung richtlinie satzung verordnung vorschrift",
        das="gesetz regelwerk",
    ),
    "work": Kind(
        Sort.ABSTRACT,
        general="buch",
        der="film song",
        die="geschichte inszenierung komödie serie",
        das="album drama gedicht lied stück werk",
    ),
    "post": Kind(
        Sort.ABSTRACT,
        general="posten amt",
        der="beruf job posten",
        die="position stelle",
        das="mandat",
    ),
    "matter": Kind(
        Sort.ABSTRACT,
        der="""anspruch auftrag bedarf begriff beitrag druck eindruck einfluss erfolg fehler gedanke kurs
            mangel mut nachteil name preis ruf satz schaden schutz sieg streitpunkt trend unterricht
            verdacht verkehr vorteil vorwurf wert widerstand wille wunsch zustand zweifel""",
        die="""angst antwort arbeit aufgabe botschaft chance frage gefahr hilfe kritik kultur kunst liebe
            macht meinung nachricht pflicht politik sache sorge wirtschaft""",
        das="""argument ergebnis geschäft interesse leben problem recht risiko signal system thema vertrauen
            wort ziel""",
    ),
    "idiom": Kind(
        Sort.ABSTRACT,
        der="anfang augenschein blick fall grund hintergrund rest schluss sinn teil zweck",
        die="art folge lage linie rede rolle seite weise",
        das="beispiel ende gegenteil glück mal",
    ),
    "time": Kind(
        Sort.TIME,
        der="""abend april augenblick august dezember dienstag donnerstag februar freitag frühling herbst
            januar juli juni mai mittag mittwoch moment monat montag morgen märz november oktober samstag
            september sommer sonnabend sonntag tag winter zeitpunkt""",
        die="frist minute nacht periode saison sekunde stunde vergangenheit woche zeit zukunft",
        das="frühjahr jahr jahrhundert jahrzehnt wochenende",
    ),
    "measure": Kind(
        Sort.QUANTITY,
        der="cent dollar euro hektar liter meter",
        die="hälfte mark menge milliarde million zahl",
        das="drittel dutzend kilo prozent",
    ),
}

# Their grammatical gender says nothing of the person's.
EPICENE = """mensch person kind baby gast mitglied opfer star fan geisel waise säugling oberhaupt genie model
    individuum lehrling prüfling flüchtling profi chef doktor professor fachkraft lehrkraft"""
# They have another article in another sense.
TWO_GENDERS = "band erbe gehalt kunde leiter mark moment schild see steuer teil verdienst"
# Places whose name also stands for those who govern them or live there.
POLITIES = "bezirk dorf gemeinde kommune kreis land nation republik staat stadt"
STATES = """baden-württemberg bayern brandenburg hessen mecklenburg-vorpommern niedersachsen
    nordrhein-westfalen nrw rheinland-pfalz sachsen sachsen-anhalt schleswig-holstein thüringen"""
PARTIES = frozenset("afd cdu csu fdp fpö npd övp pds spd spö svp".split())

# Each line names one thing in several ways.
SYNONYMS = """
    krankenhaus klinik klinikum hospital spital
    auto wagen pkw fahrzeug
    firma unternehmen betrieb konzern
    stadt kommune metropole
    dorf ort gemeinde ortschaft
    land staat nation republik
    verein klub club
    mannschaft team elf
    amt behörde verwaltung
    regierung kabinett
    koalition bündnis
    parlament bundestag landtag
    ausschuss gremium kommission
    universität uni hochschule
    haus gebäude bau immobilie
    gelände areal grundstück fläche
    gebiet region gegend
    projekt vorhaben plan
    konzept entwurf papier
    vorschlag idee
    beschluss entscheidung
    vertrag abkommen vereinbarung
    haushalt etat budget
    studie untersuchung gutachten
    streit konflikt auseinandersetzung
    debatte diskussion
    fest feier party veranstaltung
    sitzung treffen tagung konferenz
    unfall unglück
    brand feuer
    anschlag attentat
    spiel partie match
    prozess verfahren
    buch roman werk
    brief schreiben
    zeitung blatt
    bild foto gemälde aufnahme
    computer rechner laptop
    flugzeug maschine jet
    schiff boot
    geld summe betrag
    arzt mediziner doktor
    autor schriftsteller verfasser
    trainer coach
    eigentümer besitzer inhaber
    kandidat bewerber
    konkurrent rivale kontrahent
    kind sprössling
    mensch leute
    verbraucher konsument kunde
    lehrer pädagoge
    polizist beamte
    bauer landwirt
    forscher wissenschaftler
    chef leiter vorsitzende direktor
    mitarbeiter beschäftigte angestellte arbeitnehmer
    einwohner bürger bewohner
    besucher gast
    junge knabe bub
    trockenheit dürre
    laden geschäft
    bibliothek bücherei
    kita kindergarten tagesstätte
    flughafen airport flugplatz
    strecke trasse route
    regelung regel vorschrift verordnung
    skandal affäre
    aktion maßnahme
    sanierung renovierung modernisierung
    theater bühne
    kanzler regierungschef ministerpräsident premier premierminister
    bürgermeister stadtoberhaupt rathauschef verwaltungschef oberbürgermeister
    präsident staatschef staatsoberhaupt
    abgeordnete parlamentarier stadtverordnete volksvertreter
    anwohner anlieger anrainer
"""
